// The bar: its links to sections, which fold away on a narrow screen, and the population switch.
import { addressWith, follow, go, readAddress, sectionInView } from "#address";
import { all } from "#dom";

export function mountMenu() {
  const opener = document.querySelector(".menu-opener");
  const links = all(document, ".bar nav a");
  const switches = all(document, "[data-show]");
  const toSection = (link) => ({ section: link.dataset.section, card: undefined });

  addEventListener("click", (event) => {
    opener.ariaExpanded = event.target === opener && opener.ariaExpanded === "false";
  });
  addEventListener("keydown", (event) => {
    if (event.key === "Escape") opener.ariaExpanded = false;
  });
  for (const link of links) {
    link.onclick = (event) => {
      if (event.ctrlKey || event.metaKey || event.shiftKey) return;
      event.preventDefault();
      go(toSection(link), { scrolls: true });
    };
  }
  for (const button of switches) button.onclick = () => switchTo(button.dataset.show);

  follow(({ population }) => {
    for (const link of links) link.href = addressWith(toSection(link));
    for (const button of switches) button.ariaPressed = button.dataset.show === population;
  });
}

/** Keeps the reader's place and tab. Names, teams and thresholds are a population's own. */
function switchTo(population) {
  const address = readAddress();
  if (address.population === population) return;
  const cleared = Object.fromEntries(Object.keys(address).map((name) => [name, undefined]));
  go({ ...cleared, population, section: sectionInView(), tab: address.tab }, { scrolls: true });
}
