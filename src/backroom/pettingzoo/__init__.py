"""The games as PettingZoo and Gymnasium environments (docs/learning.md).

The names in `__all__` are public. Every submodule is private.
"""

from backroom.engine.errors import missing

try:
    import pettingzoo  # noqa: F401
except ModuleNotFoundError as error:
    raise ModuleNotFoundError(missing(__name__, "pettingzoo"), name=error.name) from None

from backroom.pettingzoo.aec_env import env
from backroom.pettingzoo.policy_bot import PolicyBot
from backroom.pettingzoo.seat_env import gym_env, register_installed

__all__ = ["PolicyBot", "env", "gym_env"]

register_installed()
