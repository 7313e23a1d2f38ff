"""The page's files: versioned, bundled, compressed, and never stale."""

import base64
import hashlib
import json
import re
import shutil
import subprocess

import pytest
from starlette.datastructures import Headers

from backroom.server import compression
from backroom.server.assets import javascript, store, stylesheets
from backroom.server.assets.bundles import Bundles
from backroom.server.assets.snapshot import Snapshot, list_files
from backroom.server.guard import HEADERS
from backroom.server.settings import Settings
from backroom.server.static_files import FOR_GOOD, WEB
from tests.server.running import SHIPPED, Party, ok, running

PAGE = '<link href="/static/a.css"><a href="/">Home</a><script type="module" src="a.js"></script>'


@pytest.fixture
def site(tmp_path, monkeypatch):
    monkeypatch.setattr(store, "SECONDS_BETWEEN_LOOKS", 0)
    (web := tmp_path / "web").mkdir()
    (tmp_path / "secret.js").write_text("secret")
    files = {"index.html": PAGE, "a.js": 'import "./b.js"; // why', "b.js": "", "a.png": "PNG"}
    for name, text in files.items():
        (web / name).write_text(text)
    settings = Settings(shared_url="https://example.org/p")
    with running(tmp_path, settings=settings, web=web) as client:
        yield client, web


def folder_of(client):
    return f"/p/static/@{ok(client.get('/p/static/version.json'))['version']}"


def test_a_page_names_versioned_files_and_allows_only_its_own_import_map(site):
    client, _ = site
    page, folder = client.get("/p/t/any"), folder_of(client)
    assert f'<link href="{folder}/a.css"><a href="/p/">' in page.text
    assert f'<link rel="modulepreload" href="{folder}/b.js">' in page.text
    [import_map] = re.findall(r'"importmap">(.*?)</script>', page.text)
    assert json.loads(import_map)["imports"]["/static/"] == f"{folder}/"
    digest = base64.b64encode(hashlib.sha256(import_map.encode()).digest()).decode()
    policy = f"{HEADERS['Content-Security-Policy']}; script-src 'self' 'sha256-{digest}'"
    again = client.get("/p/t/any", headers={"If-None-Match": page.headers["ETag"]})
    assert again.status_code == 304
    for answer in (page, again):
        assert answer.headers["Content-Security-Policy"] == policy
        assert answer.headers["Cache-Control"] == "no-store"


@pytest.mark.parametrize("name", ["b.js", "a.png"])
def test_a_changed_file_changes_every_url_and_the_old_ones_are_gone(site, name):
    client, web = site
    old, tag = folder_of(client), client.get("/p/").headers["ETag"]
    assert client.get(f"{old}/{name}").headers["Cache-Control"] == FOR_GOOD
    (web / name).write_text("changed")
    page = client.get("/p/", headers={"If-None-Match": tag})
    assert (new := folder_of(client)) != old
    assert new in page.text
    assert client.get(f"{new}/{name}").text == client.get(f"/p/static/{name}").text == "changed"
    gone = client.get(f"{old}/{name}")
    assert (gone.status_code, gone.headers["Cache-Control"]) == (404, "no-store")


def test_a_versioned_file_is_compressed_and_none_lies_outside_the_folder(site):
    client, _ = site
    folder = folder_of(client)
    for coding in ("br", "gzip", "identity"):
        script = client.get(f"{folder}/a.js", headers={"Accept-Encoding": coding})
        assert script.headers.get("Content-Encoding", "identity") == coding
        assert (script.text, script.headers["Vary"]) == ('import "./b.js";', "Accept-Encoding")
    for name in ("none.js", "none.html", "%2e%2e/%2e%2e/secret.js", "%2e%2e/secret.js", "%00"):
        assert client.get(f"{folder}/{name}").status_code == 404


def test_only_what_is_public_is_compressed(tmp_path):
    with running(tmp_path) as web:
        ann, _ = Party(web).pair()
        for route in ("", "/log", "/summary"):
            assert "Content-Encoding" not in ann.get(route).headers
        guide = ann.get("/guide")
        assert guide.headers["Content-Encoding"] == "br"
        held = {"If-None-Match": guide.headers["ETag"]}
        for token, status in ((ann.token, 304), ("wrong", 401)):
            headers = held | {"Authorization": f"Bearer {token}"}
            assert web.get(f"{ann.path}/guide", headers=headers).status_code == status


@pytest.mark.parametrize(
    ("accepted", "coding"), [("gzip, br", "br"), ("br;q=0, GZIP;q=0.5", "gzip"), ("zstd", "")]
)
def test_the_coding_is_one_that_was_accepted(accepted, coding):
    assert compression.coding_for(Headers({"accept-encoding": accepted})) == coding


@pytest.mark.parametrize(
    ("source", "small"),
    [
        ("f( a , /* b */ c ) ; // d", "f(a,c);"),
        ("x = `a  ${ b ? `c  // d` : '  ' }  `", "x=`a  ${b?`c  // d`:'  '}  `"),
        ("x = a / b / / [/*] /.y + +c", "x=a / b / / [/*] /.y + +c"),
        ("function f() {\n  return /*\n*/ 1\n}\n++a", "function f(){return\n1}\n++a"),
        ("let = = ; // not JavaScript", "let = = ; // not JavaScript"),
    ],
)
def test_minifying_keeps_the_meaning(source, small):
    assert javascript.minify(source.encode()).decode() == small


def test_a_stylesheet_takes_in_its_imports():
    sheets = {
        "/g/a.css": b'@import url("x/b.css");/* c */a {\n  b :hover { top: calc(1px + 2px); }\n}',
        "/g/x/b.css": b'@import "../a.css"; i { mask: url(../i.svg), url("#m"); content: "a  b" }',
        "/g/print.css": b'@import "a.css" print;',
    }

    def bundle(path):
        return stylesheets.bundle(path, sheets, lambda path: f"/p{path}").decode()

    assert bundle("/g/a.css") == (
        'i{mask: url("/p/g/i.svg"),url("#m");content: "a  b"}a{b :hover {top: calc(1px + 2px);}}'
    )
    assert bundle("/g/print.css") == '@import "/p/g/a.css" print;'


MODULES = {
    "main": """
        import { count, bump as more, echo } from "./counter.mjs";
        import * as all from "./counter.mjs";
        import { again } from "./other.mjs";
        const { name, list: [first = 5] } = { name: "main", list: [] };
        export function twice(n) { return 2 * n }
        const shadow = ({ count = 9 }) => ({ count, name });
        more()
        Promise.all([import("./late.mjs"), import(`/DIR/counter.mjs`)]).then(([late, direct]) =>
          console.log(JSON.stringify([count, all.count, again, first, shadow({}), echo(), late.seen,
            direct.count, `${name}  ${`${count}`}`])));
    """,
    "counter": """
        import { twice } from "./main.mjs";
        const name = "counter", console = "shadowed";
        export let count = 0;
        export function bump() { count += 1 }
        export const echo = () => [name, console, twice(count), import.meta.url.split("/").at(-1)];
    """,
    "other": 'export { count as again } from "./counter.mjs";',
    "late": "export const seen = 'late';",
}


@pytest.mark.slow
@pytest.mark.skipif(not shutil.which("node"), reason="Node runs the modules")
def test_a_bundle_does_what_its_modules_do(tmp_path):
    def run(folder, bundled):
        folder.mkdir()
        start = f"/{folder.as_posix().lstrip('/')}/"
        sources = {
            f"{start}{name}.mjs": text.replace("/DIR/", start).encode()
            for name, text in MODULES.items()
        }
        bundles = Bundles(sources, [f"{start}main.mjs"], (start,), lambda path: path)
        assert bundles.needed(f"{start}main.mjs") == [f"{start}main.mjs"]
        for path, source in sources.items():
            (folder / path.removeprefix(start)).write_bytes(
                bundles.text(path) if bundled else source
            )
        return subprocess.run(["node", folder / "main.mjs"], capture_output=True, check=True).stdout

    assert json.loads(run(tmp_path / "bundled", True)) == json.loads(run(tmp_path / "plain", False))


@pytest.mark.slow
def test_all_of_our_own_modules_are_bundled():
    """One that cannot be, as for a default export, would slow every page that needs it."""
    folders = {f"/games/{name}/": [game.folder / "web"] for name, game in SHIPPED.items()}
    folders["/static/"] = [WEB]
    files = Snapshot.read("", folders, list_files(folders))
    for start in files.own:
        needed = files.bundles.needed("/static/table/screen.js", f"{start}game.js")
        assert len(needed) <= 6, needed
        assert not any(javascript.parse(files.small(path)).has_error for path in needed)
