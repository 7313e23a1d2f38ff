"""Adds the responses to the OpenAPI document, since FastAPI cannot describe msgspec's types."""

from collections.abc import Iterable, Iterator
from typing import Any

from fastapi import APIRouter, Response
from fastapi.routing import APIRoute

from backroom.engine.output_schema import Schema, output_schemas
from backroom.server.responses import JSON, SOCKET_MESSAGES, Refusal
from backroom.tables.model.catalog import Games

_SCHEMAS = "#/components/schemas/"


def response_types(routers: Iterable[APIRouter]) -> Iterator[tuple[APIRoute, Any]]:
    """Each route that answers with JSON, and the type of that JSON."""
    for route in (each for router in routers for each in router.routes):
        if isinstance(route, APIRoute):
            returned = route.endpoint.__annotations__["return"]
            if returned is not Response:
                yield route, getattr(returned, "__metadata__", [returned])[0]  # of `Annotated`


def add_responses(document: Schema, routers: Iterable[APIRouter], games: Games) -> Schema:
    typed = list(response_types(routers))
    types = [Refusal, *(each for _, each in typed), *SOCKET_MESSAGES]
    (refusal, *schemas), definitions = output_schemas(types, _SCHEMAS + "{name}")
    for (route, _), schema in zip(typed, schemas, strict=False):
        for method in route.methods or ():
            responses = document["paths"][route.path][method.lower()]["responses"]
            responses["200"]["content"] = {JSON: {"schema": schema}}
    for operation in (each for path in document["paths"].values() for each in path.values()):
        for status in ("4XX", "5XX"):
            operation["responses"][status]["content"] = {JSON: {"schema": refusal}}
    for name, game in games.items():  # struct names repeat between games, so each has a prefix
        answers = (topic.answer_type or dict for topic in game.topics.values())
        own = game.view_type or dict, game.guide_type or dict, *answers
        (view, guide, *found), parts = output_schemas(own, f"{_SCHEMAS}{name}.{{name}}")
        definitions["View"].setdefault("anyOf", []).append(view)
        definitions["Guide"].setdefault("anyOf", []).append(guide)
        for answer in found:
            definitions["LookupAnswer"].setdefault("anyOf", []).append(answer)
        definitions |= {f"{name}.{part}": schema for part, schema in parts.items()}
    requests = document["components"]["schemas"]
    assert not requests.keys() & definitions.keys(), "a request and a response share a name"
    requests |= definitions
    return document
