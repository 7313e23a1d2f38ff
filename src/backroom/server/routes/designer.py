"""The designer's page: a pack's preview and edits, and long jobs on it (docs/designer.md)."""

from pathlib import PurePath
from typing import Annotated, Any

from fastapi import Depends, Header, Request, Response

from backroom.server import requests
from backroom.server.dependencies import Deps, client
from backroom.server.designer import editing, preview, reference, work
from backroom.server.designer.job_queue import Job
from backroom.server.designer.requests import NewJob, PackChanges
from backroom.server.designer.results import JobList, JobState
from backroom.server.keyring_cookie import SecretCookie
from backroom.server.responses import JSON, attached, new_router
from backroom.server.routes.games import game_named
from backroom.server.routes.uploads import read_upload
from backroom.server.upload_route import DesignerRoute
from backroom.tables.model import states
from backroom.tables.model.errors import Forbidden, NotFound

_JOBS = "/api/designer/jobs"
_TYPES = {
    ".html": "text/html",
    ".json": JSON,
    ".pdf": "application/pdf",
    ".yaml": "application/yaml",
    ".zip": "application/zip",
}
_A_FILE: dict[int | str, Any] = {
    200: {"content": {each: {"schema": {"type": "string"}} for each in _TYPES.values()}}
}
# A report holds users' text. It may be framed by our page, and can run and fetch nothing.
_INERT = (
    "sandbox allow-same-origin; default-src 'none'; style-src 'unsafe-inline'; "
    "base-uri 'none'; form-action 'none'; frame-ancestors 'self'"
)


async def _names_key(x_backroom_key: Annotated[str, Header()] = "") -> None:
    """For the OpenAPI document. `DesignerRoute` has checked it."""


async def _cookie(request: Request) -> SecretCookie:
    return SecretCookie(request, "backroom-jobs", _JOBS)


Owner = Annotated[SecretCookie, Depends(_cookie)]
_KEYED = [Depends(_names_key)]

pack_router = new_router(route_class=DesignerRoute)
router = new_router()


@pack_router.post("/api/designer/preview", dependencies=_KEYED)
async def preview_pack(
    body: requests.Upload, request: Request, deps: Deps
) -> Annotated[Response, preview.Preview]:
    """A pack's problems by line, or else its components and its numbers."""
    answer = await read_upload(request, deps, preview.as_json, body.contents(), deps.tables.games)
    return Response(answer, media_type=JSON)


@pack_router.post("/api/designer/text", dependencies=_KEYED)
async def as_text(body: requests.Upload, request: Request, deps: Deps) -> editing.TextFile:
    """The first file as text to edit: a whole pack's workbook as YAML, or any encoding decoded."""
    return await read_upload(request, deps, editing.as_text, body.contents())


@pack_router.post("/api/designer/changes", dependencies=_KEYED)
async def change_values(body: PackChanges, request: Request, deps: Deps) -> list[editing.TextFile]:
    """The files to replace or add, so that the pack has these values."""
    files, games = body.contents(), deps.tables.games
    return await read_upload(request, deps, editing.with_values, files, games, body.values)


@pack_router.post(_JOBS, dependencies=_KEYED)
async def start_job(body: NewJob, request: Request, deps: Deps, owner: Owner) -> JobState:
    """Check the pack and what is asked of it, then queue the work."""
    if not owner.was_sent:
        raise Forbidden(f"Long work needs the cookie that GET {_JOBS} sets. Allow cookies.")
    job = Job(owner.secret, client(request), body.work.kind, body.draft, body.revision)
    deps.jobs.check_room(job)
    files, games = body.contents(), deps.tables.games
    subject = await read_upload(request, deps, work.checked, files, games, body.work)
    deps.jobs.start(job, work.perform, subject, body.work)
    return deps.jobs.state(job)


@router.get("/api/designer/reference/{name}")
async def pack_reference(name: str, deps: Deps) -> reference.Reference:
    """The keys of the game's packs and the words of its grammar, with meanings and examples."""
    game, workers = game_named(deps, name), deps.tables.context.workers
    return await deps.references.get(
        name, lambda: workers.run(reference.reference, game, fresh=True)
    )


@router.get(_JOBS)
async def list_jobs(deps: Deps, owner: Owner) -> Annotated[Response, JobList]:
    """This browser's jobs. It sets the cookie that says whose they are."""
    context, jobs = deps.tables.context, deps.jobs
    own = [jobs.state(job) for job in jobs.owned_by(owner.secret)]
    listed = JobList(context.process, context.store.shared, own)
    owner.renew(response := Response(states.encode(listed), media_type=JSON))
    return response


@router.delete(_JOBS + "/{job_id}")
async def cancel_job(job_id: str, deps: Deps, owner: Owner) -> JobState:
    """Stop a job. It answers once the job's process has ended."""
    await deps.jobs.cancel(job := deps.jobs.find(owner.secret, job_id))
    return deps.jobs.state(job)


@router.get(_JOBS + "/{job_id}/files/{name}", response_class=Response, responses=_A_FILE)
async def job_file(job_id: str, name: str, request: Request, deps: Deps, owner: Owner) -> Response:
    """One of a finished job's files. All but a report are downloads."""
    deps.lookups.spend(client(request))
    output = deps.jobs.find(owner.secret, job_id).output
    if output is None or name not in output.contents:
        raise NotFound("This job has no such file.")
    response = Response(output.contents[name], media_type=_TYPES[PurePath(name).suffix])
    if name != output.result.report:
        return attached(response, name)
    response.headers["Content-Security-Policy"] = _INERT
    return response
