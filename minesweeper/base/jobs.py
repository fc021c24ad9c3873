"""The job queue runs long tasks without threads: the game loop advances one a little in each pass."""

from minesweeper.base.work import Task


class JobQueue:
    """The queue holds the tasks that are under way, and advances the newest first.

    A task keeps its own result and handles the errors that it expects. Any other is a bug, and escapes.
    """

    def __init__(self) -> None:
        self._tasks: dict[Job, Task[object]] = {}

    def __bool__(self) -> bool:
        return bool(self._tasks)

    @property
    def is_waited_for(self) -> bool:
        return any(not job.quiet for job in self._tasks)

    @property
    def needs_sign(self) -> bool:
        return self.is_waited_for and not self.shows_progress

    @property
    def shows_progress(self) -> bool:
        return any(job.shows_progress for job in self._tasks)

    def advance(self) -> bool:
        """Do one slice of the latest request, which is the one being waited for. Returns whether it ended."""
        job, task = next(reversed(self._tasks.items()))
        try:
            next(task)
        except StopIteration:
            if self._tasks.get(job) is task:
                del self._tasks[job]
            return True
        return False

    def finish(self) -> None:
        while self:
            self.advance()


class Job:
    """A job runs one task at a time, and is true while it does. Starting another drops the one before it."""

    def __init__(self, queue: JobQueue, quiet: bool = False, shows_progress: bool = False) -> None:
        """The player is not waiting for a `quiet` job."""
        self._tasks = queue._tasks
        self.quiet = quiet
        self.shows_progress = shows_progress

    def __bool__(self) -> bool:
        return self in self._tasks

    def start(self, task: Task[object]) -> None:
        self.cancel()
        self._tasks[self] = task

    def cancel(self) -> None:
        self._tasks.pop(self, None)
