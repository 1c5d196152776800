"""Works out an expression, with the usual precedence."""

from decimal import Context, Decimal, DecimalException, Overflow, localcontext

OPERATORS = ("+", "−", "×", "÷")
OPENERS = ("(", "√(")
SUFFIXES = ("%", "²", "³")
UNDEFINED, OVERFLOW = "Undefined", "Overflow"

_PI = Decimal("3.141592653589793238462643383")
_WORKING = Context(prec=28, Emax=160, Emin=-160)
_SHOWN = Context(prec=12)


def work_out(tokens: tuple[str, ...]) -> str:
    """`tokens` end in a value, though brackets may be left open. It gives a number or an error."""
    try:
        with localcontext(_WORKING):
            # Adding zero drops the sign of a negative zero.
            result = _SHOWN.normalize(_sum(list(reversed(tokens))) + 0)
    except Overflow:
        return OVERFLOW
    except DecimalException:
        return UNDEFINED
    return f"{result:f}" if -9 < result.adjusted() < 12 else f"{result:e}".replace("+", "")


def _next_is(pending: list[str], *tokens: str) -> bool:
    return bool(pending) and pending[-1] in tokens


def _sum(pending: list[str]) -> Decimal:
    total, _ = _product(pending)
    while _next_is(pending, "+", "−"):
        sign = 1 if pending.pop() == "+" else -1
        term, is_share = _product(pending)
        # 80 + 25% is 100.
        total += sign * term * (total if is_share else 1)
    return total


def _product(pending: list[str]) -> tuple[Decimal, bool]:
    """With whether it is a lone percentage."""
    total, is_share = _value(pending)
    while _next_is(pending, "×", "÷"):
        operator, (factor, _) = pending.pop(), _value(pending)
        total, is_share = total * factor if operator == "×" else total / factor, False
    return total, is_share


def _value(pending: list[str]) -> tuple[Decimal, bool]:
    token = pending.pop()
    if token in OPENERS:
        value = _sum(pending)
        del pending[-1:]
        value = value if token == "(" else value.sqrt()
    else:
        value = _PI if token == "π" else Decimal(token)
    while _next_is(pending, *SUFFIXES):
        token = pending.pop()
        value = value / 100 if token == "%" else value ** (2 if token == "²" else 3)
    return value, token == "%"
