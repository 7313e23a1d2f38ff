"""Votes on what others must agree to: a move that binds a team, a correction, undo or export."""

from backroom.engine import IllegalMove
from backroom.engine.undo import EXPORT_NOTE
from backroom.tables.commands import moves, standing_orders, undo
from backroom.tables.model.errors import Conflict, Forbidden
from backroom.tables.model.room import (
    ClosedProposal,
    Export,
    ExportPermit,
    Outcome,
    PlayMove,
    Proposal,
    ProposedAction,
    SubmitForm,
    TakeBack,
)
from backroom.tables.model.table import Draft, Table


def voters(table: Table, seat: str, action: ProposedAction) -> list[str]:
    """The people who have a say in this seat's action."""
    return table.teammates(seat) if isinstance(action, PlayMove) else table.others(seat)


def waiting_for(table: Table, proposal: Proposal) -> list[str]:
    everyone = voters(table, proposal.by, proposal.action)
    return [seat for seat in everyone if seat not in proposal.agreed]


def propose(draft: Draft, seat: str, action: ProposedAction, what: str) -> None:
    """Ask for agreement to a legal action, or do it at once where there is nobody to ask."""
    room, standing = draft.room, draft.room.proposal
    if not voters(draft, seat, action):
        _carry_out(draft, seat, action, agreed=False)
    elif standing and standing.by != seat:
        if not (_same_move(standing.action, action) and seat in waiting_for(draft, standing)):
            proposer = draft.seat(standing.by).person
            raise Conflict(f"{proposer} has made a proposal. That has to be settled first.")
        standing.agreed.append(seat)
    elif not standing or standing.action != action:
        previous = standing or room.last_proposal
        room.proposal = Proposal(previous.id + 1 if previous else 1, seat, action, what)
        standing_orders.agree(draft, room.proposal, voters(draft, seat, action))


def answer(draft: Draft, seat: str, proposal_id: int, *, agree: bool) -> None:
    proposal = _open(draft, proposal_id)
    if seat not in voters(draft, proposal.by, proposal.action):
        raise Forbidden("This proposal is not yours to answer.")
    if not agree:
        _close(draft, proposal, "refused", seat)
    elif seat not in proposal.agreed:
        proposal.agreed.append(seat)


def withdraw(draft: Draft, seat: str, proposal_id: int) -> None:
    proposal = _open(draft, proposal_id)
    if seat != proposal.by:
        raise Forbidden("Only the one who made a proposal can withdraw it.")
    _close(draft, proposal, "withdrawn", seat)


def settle(draft: Draft) -> None:
    """Drop the open proposal if it is obsolete, or carry it out if nobody is left to ask."""
    if (proposal := draft.room.proposal) is None:
        return
    if not _stands(draft, proposal):
        _close(draft, proposal, "lapsed")
    elif not waiting_for(draft, proposal):
        _carry_out(draft, proposal.by, proposal.action, agreed=bool(proposal.agreed))
        _close(draft, proposal, "agreed")


def _carry_out(draft: Draft, seat: str, action: ProposedAction, *, agreed: bool) -> None:
    if isinstance(action, TakeBack):
        undo.take_back_move(draft, seat, agreed=agreed)
    elif isinstance(action, Export):
        _grant_export(draft, seat, agreed=agreed)
    elif isinstance(action, SubmitForm):
        moves.submit(draft, seat, action, agreed=agreed)
    else:
        moves.play(draft, seat, action, agreed=agreed)


def _grant_export(draft: Draft, seat: str, *, agreed: bool) -> None:
    own, consent = draft.seat(seat), ", with the table’s agreement" if agreed else ""
    bots = [name for name, each in draft.room.seats.items() if each.bot]
    draft.room.export, draft.checkpointed = ExportPermit(own.token_hash, draft.revision, bots), True
    draft.match.reveal()
    draft.match.note(
        f"{EXPORT_NOTE}{own.person} can see the game as it stands, secrets too{consent}."
    )


def _stands(draft: Draft, proposal: Proposal) -> bool:
    action = proposal.action
    if not draft.seat(proposal.by).present:
        return False
    if isinstance(action, Export) and not all(
        x.present or x.bot for x in draft.room.seats.values()
    ):
        return False  # stepping away, or changing devices, is no consent
    if isinstance(action, TakeBack) and proposal.by not in draft.room.last_moves:
        return False
    if not isinstance(action, PlayMove):
        return not draft.moved_on
    try:
        draft.match.clone().play(proposal.by, action.parts, action.question)
    except IllegalMove:
        return False
    return True


def _same_move(one: ProposedAction, other: ProposedAction) -> bool:
    return isinstance(one, PlayMove) and isinstance(other, PlayMove) and one.parts == other.parts


def _open(draft: Draft, proposal_id: int) -> Proposal:
    proposal = draft.room.proposal
    if proposal is None or proposal.id != proposal_id:
        raise Conflict("That proposal is no longer open.")
    return proposal


def _close(draft: Draft, proposal: Proposal, outcome: Outcome, seat: str | None = None) -> None:
    draft.room.proposal = None
    draft.room.last_proposal = ClosedProposal(proposal.id, proposal.by, outcome, seat)
