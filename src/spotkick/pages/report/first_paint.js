// Runs before anything is drawn. A link may be to another population than the first in the page.
document.documentElement.classList.toggle("opening", location.hash.length > 1);
