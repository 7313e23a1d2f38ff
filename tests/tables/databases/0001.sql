-- A database at migration 0001. Never edit it: add a dump for each new format.
BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL,
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0001');
CREATE TABLE checkpoints (
	table_id VARCHAR(16) NOT NULL,
	revision INTEGER NOT NULL,
	snapshot BLOB NOT NULL,
	last_moves BLOB NOT NULL,
	PRIMARY KEY (table_id, revision),
	FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
);
INSERT INTO "checkpoints" VALUES('7a3c0b7280825544',4,CAST('{"seats":["guard","p1","p2"],"state":{"loot":0,"steps":0,"cards":{},"whispers":{}},"stack":[{"step":"plan","waited":[]}],"waiting":["p1","p2"],"questions":{"p1":1,"p2":1},"result":null,"real_dice":[],"seed":"QapPiIopy7C+lsbdHYP3fbz1sHbs0q/ZbQ3FZl2BLJQ=","draws":0,"reveals":0,"moves_made":0}' AS BLOB),CAST('{}' AS BLOB));
INSERT INTO "checkpoints" VALUES('7a3c0b7280825544',5,CAST('{"seats":["guard","p1","p2"],"state":{"loot":0,"steps":1,"cards":{},"whispers":{}},"stack":[{"step":"plan","waited":[]}],"waiting":["p1","p2"],"questions":{"p1":2,"p2":1},"result":null,"real_dice":[],"seed":"QapPiIopy7C+lsbdHYP3fbz1sHbs0q/ZbQ3FZl2BLJQ=","draws":0,"reveals":0,"moves_made":1}' AS BLOB),CAST('{"p1":{"revision":4,"reveals":0,"agreed":false}}' AS BLOB));
CREATE TABLE pages (
	table_id VARCHAR(16) NOT NULL,
	revision INTEGER NOT NULL,
	pages BLOB NOT NULL,
	PRIMARY KEY (table_id, revision),
	FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
);
INSERT INTO "pages" VALUES('7a3c0b7280825544',1,CAST('{"events":[],"secrets":{},"inputs":[]}' AS BLOB));
INSERT INTO "pages" VALUES('7a3c0b7280825544',4,CAST('{"events":[["step",{"seat":"p1"}]],"secrets":{},"inputs":[["move","p1","step"]]}' AS BLOB));
INSERT INTO "pages" VALUES('7a3c0b7280825544',5,CAST('{"events":[["peek",{"seat":"p1"}]],"secrets":{"p1":[[2,{"card":157}]]},"inputs":[["move","p1","peek"],["chance",[157]]]}' AS BLOB));
CREATE TABLE receipts (
	table_id VARCHAR(16) NOT NULL,
	"key" VARCHAR(32) NOT NULL,
	digest VARCHAR(32) NOT NULL,
	PRIMARY KEY (table_id, "key"),
	FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
);
CREATE TABLE setups (
	table_id VARCHAR(16) NOT NULL,
	format INTEGER NOT NULL,
	setup BLOB NOT NULL,
	PRIMARY KEY (table_id),
	FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
);
INSERT INTO "setups" VALUES('7a3c0b7280825544',1,CAST('{"game":"raid","players":2,"options":{"guard":true,"bounded":false},"pack":{"goal":100000}}' AS BLOB));
CREATE TABLE tables (
	id VARCHAR(16) NOT NULL,
	game TEXT NOT NULL,
	host_hash VARCHAR(64) NOT NULL,
	revision INTEGER NOT NULL,
	due BOOLEAN NOT NULL,
	finished BOOLEAN NOT NULL,
	room BLOB NOT NULL,
	snapshot BLOB NOT NULL,
	PRIMARY KEY (id)
);
INSERT INTO "tables" VALUES('7a3c0b7280825544','raid','host',6,0,0,CAST('{"pack":"endless","invite":"yFhWJBuHNGrn-lXW-g_ffeFB","created":"2026-12-25T07:24:59.254094Z","seats":{"guard":{"bot":"easy"},"p1":{"person":"Ann","token_hash":"hash of p1"},"p2":{"person":"Bob","token_hash":"hash of p2"}},"pace":0.0,"begun":true,"proposal":{"id":1,"by":"p1","deed":{"type":"undo"},"what":"Take back Ann’s last move, and all that came after it","agreed":[]},"last_proposal":null,"last_moves":{"p1":{"revision":5,"reveals":0,"agreed":false}},"epoch":0,"followed":1,"streak":0,"seen":{"":{"version":6,"digest":"50be3aa9d6fb302f90a17a92","at":"2026-12-25T07:24:59.265396Z"},"p1":{"version":5,"digest":"65c9e381b6906045f5a76ab5","at":"2026-12-25T07:24:59.265396Z"},"p2":{"version":4,"digest":"e45968344d11d7cffef4defa","at":"2026-12-25T07:24:59.265396Z"}}}' AS BLOB),CAST('{"seats":["guard","p1","p2"],"state":{"loot":0,"steps":1,"cards":{"p1":157},"whispers":{}},"stack":[{"step":"plan","waited":[]}],"waiting":["p1","p2"],"questions":{"p1":3,"p2":1},"result":null,"real_dice":[],"seed":"QapPiIopy7C+lsbdHYP3fbz1sHbs0q/ZbQ3FZl2BLJQ=","draws":1,"reveals":1,"moves_made":2}' AS BLOB));
COMMIT;
