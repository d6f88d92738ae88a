missed = []


def report(name, value, unit="", *, at_most=None, at_least=None):
    figure = f"{value:,.0f}" if abs(value) >= 100 else f"{value:.3g}"
    target = ""
    if at_most is not None or at_least is not None:
        met = value <= at_most if at_least is None else value >= at_least
        bound = f"at most {at_most}" if at_least is None else f"at least {at_least}"
        target = f"{bound}: {'met' if met else 'MISSED'}"
        if not met:
            missed.append(name)
    print(f"{name:<58}{figure:>9} {unit:<6}{target}", flush=True)
