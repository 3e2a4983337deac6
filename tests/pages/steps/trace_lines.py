"""Runs a call on the program that arrives on standard input, and prints the lines of the called function as they run."""
import sys

program, seen = {"__name__": "shown"}, []
exec(sys.stdin.read(), program)
call = sys.argv[1]


def trace(frame, event, _):
    if frame.f_code.co_name != call.split("(")[0]:
        return None
    if event == "line" and seen[-1:] != [frame.f_lineno]:
        seen.append(frame.f_lineno)
    return trace


sys.settrace(trace)
eval(call, program)
print(*seen)
