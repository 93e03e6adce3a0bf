"""What the account pages' forms share: reading one, and showing it again with what was wrong."""

import re
from collections import defaultdict
from collections.abc import Awaitable, Callable, Mapping

from starlette.requests import Request
from starlette.responses import RedirectResponse, Response

from ardennes.hosting.declined import Declined
from ardennes.hosting.limits import TooOften
from ardennes.web.bodies import fields_of
from ardennes.web.pages import templates

Form = Mapping[str, str]
"""A field that was not sent is empty."""
Endpoint = Callable[[Request], Awaitable[Response]]
Action = Callable[[Request, Form], Awaitable[Response]]

_OWN_PATH = re.compile(r"/(?![/\\])[!-~]*")


def posted(act: Action, page: Endpoint) -> Endpoint:
    """If the action is declined, the page is shown with the reason and what was typed."""

    async def endpoint(request: Request) -> Response:
        if request.method != "POST":
            return await page(request)
        form = request.state.form = defaultdict(str, await fields_of(request))
        try:
            return await act(request, form)
        except (Declined, TooOften) as error:
            request.state.error = str(error)
            response = await page(request)
            response.status_code = 409
            if isinstance(error, TooOften):
                response.status_code, response.headers["Retry-After"] = 429, str(error.seconds)
            return response

    return endpoint


def render(request: Request, template: str, **context: object) -> Response:
    form = getattr(request.state, "form", request.query_params)
    common = {"form": form, "error": getattr(request.state, "error", ""), "next": next_path(form)}
    return templates.TemplateResponse(request, f"accounts/{template}.html", common | context)


def next_path(form: Form) -> str:
    """Where to go afterwards, if that is on this site."""
    return form["next"] if _OWN_PATH.fullmatch(form.get("next", "")) else ""


def go(path: str) -> Response:
    return RedirectResponse(path, 303)
