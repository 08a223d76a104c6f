"""What particular services demand on top of OpenAI's rules. The model's id chooses the service."""

import re

THINKS_ALOUD = re.compile("deepseek|kimi")
_MISTRAL_FIELDS = {"role", "content", "tool_calls", "tool_call_id", "name", "prefix"}
_GROQ_FIELDS = {"role", "content", "tool_calls", "tool_call_id", "name", "reasoning"}


def dialect_complaint(body):
    """The status and message with which this model's service would refuse the request, if it would."""
    for pattern, complaint in _SERVICES.items():
        if re.search(pattern, body["model"]) and (problem := complaint(body)):
            return problem if isinstance(problem, tuple) else (400, problem)
    return None


def _steps(body):
    return [message for message in body["messages"] if message.get("tool_calls")]


def _newer_gpt(body):
    takes_none = not re.search(r"astra|6\.[23]", body["model"])
    if body.get("tools") and not (takes_none and body.get("reasoning_effort") == "none"):
        return (
            f"Function tools with reasoning_effort are not supported for {body['model']} in /v1/chat/completions. "
            "To use function tools, use /v1/responses or set reasoning_effort to 'none'."
        )
    return None


def _o1_mini(body):
    role = body["messages"][0]["role"]
    return role != "user" and f"Unsupported value: 'messages[0].role' does not support '{role}' with this model."


def _deepseek(body):
    lacking = any("reasoning_content" not in step for step in _steps(body))
    return lacking and "The `reasoning_content` in the thinking mode must be passed back to the API."


def _kimi(body):
    lacking = any(not step.get("reasoning_content") for step in _steps(body))
    return lacking and "thinking is enabled but reasoning_content is missing in assistant tool call message at index 2"


def _gemini(body):
    lacking = any("extra_content" not in step["tool_calls"][0] for step in _steps(body))
    return lacking and "Function call is missing a thought_signature in functionCall parts."


def _groq(body):
    unknown = [name for message in body["messages"] for name in message if name not in _GROQ_FIELDS]
    return unknown and f"'messages.2' : for 'role:assistant' property '{unknown[0]}' is unsupported"


def _mistral(body):
    for position, message in enumerate(body["messages"]):
        if unknown := message.keys() - _MISTRAL_FIELDS:
            place = ["body", "messages", position, message["role"], unknown.pop()]
            return 422, {"detail": [{"type": "extra_forbidden", "loc": place, "msg": "Extra inputs are not permitted"}]}
    for call in (call for step in _steps(body) for call in step["tool_calls"]):
        if not re.fullmatch(r"[a-zA-Z0-9]{9}", call["id"]):
            return f"Tool call id was {call['id']} but must be a-z, A-Z, 0-9, with a length of 9."
    roles = " ".join(message["role"] for message in body["messages"])
    return "tool user" in roles and "Unexpected role 'user' after role 'tool'"


_SERVICES = {
    r"^gpt-(5\.6|6)": _newer_gpt,
    "^o1-mini": _o1_mini,
    "^deepseek-(v|reasoner)": _deepseek,
    "^kimi": _kimi,
    "^gemini": _gemini,
    "-versatile$": _groq,
    "^mistral-": _mistral,
}
