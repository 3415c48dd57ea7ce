"""What is compiled ahead, on an example, is what the real data then needs."""

import pytest
from support.small_problems import SMALL_INPUTS

from spotkick.bayes.engine import code_cache, density
from spotkick.bayes.examples import example_of
from spotkick.build.fits.stored_fit import model_named


class Asked(Exception):  # noqa: N818
    """Carries the form that would be compiled."""


@pytest.mark.parametrize("name", SMALL_INPUTS)
def test_an_example_has_the_form_of_any_data(name, monkeypatch):
    def once(form, _):
        raise Asked(form)

    def form_of(inputs):
        with pytest.raises(Asked) as asked:
            density.density(model, model.prepare(**inputs), model.PRIORS["informed"])
        return repr(asked.value)

    model = model_named(name)
    monkeypatch.setattr(code_cache, "once", once)
    assert form_of(example_of(name)) == form_of(SMALL_INPUTS[name](2))
