"""One module a statistical model, each following `spotkick.bayes.interface.Model`."""
