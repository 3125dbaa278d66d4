"""Holds the first Ctrl-C back until a tick or a command has ended."""

# The `signal` module wraps these in enums, which would cost ten times as much on every call.
import _signal  # type: ignore[import-not-found]


class CtrlCGuard:
    """A second Ctrl-C is not held. A host that handles the signal itself keeps its own way."""

    def __init__(self) -> None:
        self._pressed = False

    def hold(self) -> bool:
        """Returns whether `release` must follow."""
        if _signal.getsignal(_signal.SIGINT) is not _signal.default_int_handler:
            return False
        try:
            _signal.signal(_signal.SIGINT, self)
        except ValueError:
            # Only the main thread gets signals.
            return False
        self._pressed = False
        return True

    def release(self) -> list[BaseException]:
        """Returns the interrupt to raise, if there was one."""
        if _signal.getsignal(_signal.SIGINT) is self:
            _signal.signal(_signal.SIGINT, _signal.default_int_handler)
        return [KeyboardInterrupt()] if self._pressed else []

    def __call__(self, *_signal_and_frame: object) -> None:
        if self._pressed:
            raise KeyboardInterrupt
        self._pressed = True
