"""Remembering what is worked out from a scenario or a board, for only as long as that is in use."""

from collections.abc import Callable
from functools import lru_cache, partial, wraps
from typing import Any, Concatenate, ParamSpec, Protocol, TypeVar


class Memos(dict[object, Callable[..., Any]]):
    def __reduce__(self) -> tuple[type["Memos"], tuple[()]]:
        """What is sent to another process is worked out afresh there."""
        return Memos, ()


class HasMemos(Protocol):
    memos: Memos


Owner = TypeVar("Owner", bound=HasMemos)
Rest = ParamSpec("Rest")
Answer = TypeVar("Answer")
Question = Callable[Concatenate[Owner, Rest], Answer]


def remembered(
    most: int,
) -> Callable[[Question[Owner, Rest, Answer]], Question[Owner, Rest, Answer]]:
    """As `lru_cache`, but kept on the first argument, which it so does not keep alive."""

    def decorate(function: Question[Owner, Rest, Answer]) -> Question[Owner, Rest, Answer]:
        @wraps(function)
        def ask(owner: Owner, /, *rest: Rest.args, **named: Rest.kwargs) -> Answer:
            if function not in owner.memos:
                owner.memos[function] = lru_cache(most)(partial(function, owner))
            answer: Answer = owner.memos[function](*rest, **named)
            return answer

        return ask

    return decorate
