"""`backroom`, but a browser may keep the page's files without asking for each of them again.

A page is about a hundred files, and asking for them costs more than most tests do.
"""

from typing import Any

from fastapi import Response

from backroom.cli import main
from backroom.server import files


class KeptFiles(files.Files):
    def file_response(self, *args: Any, **kwargs: Any) -> Response:
        response = super().file_response(*args, **kwargs)
        response.headers["Cache-Control"] = "max-age=3600"
        return response


if __name__ == "__main__":
    files.Files = KeptFiles
    main()
