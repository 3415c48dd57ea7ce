"""The Jinja environment of every page. Whatever a template prints is escaped."""

import jinja2

from spotkick.pages.report.formats import FILTERS


def environment(package: str) -> jinja2.Environment:
    """Finds the templates of `package`, and then the report's, which hold base.html."""
    loaders = [jinja2.PackageLoader(name) for name in (package, "spotkick.pages.report")]
    made = jinja2.Environment(
        loader=jinja2.ChoiceLoader(loaders),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    made.filters.update(FILTERS)
    made.policies["json.dumps_kwargs"] = {"default": str}
    return made
