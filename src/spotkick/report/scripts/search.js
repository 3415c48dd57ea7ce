// Finds players whatever the case, accents or word order, as find_player does in SQL.

// Letters that Unicode does not split into a base and an accent.
const PLAIN = {
  ß: "ss",
  æ: "ae",
  œ: "oe",
  þ: "th",
  ø: "o",
  ł: "l",
  đ: "d",
  ð: "d",
  ı: "i",
  ħ: "h",
  ə: "a",
};

function plain(text) {
  return text
    .toLowerCase()
    .normalize("NFD")
    .replace(/[\p{Mn}'’]/gu, "")
    .replace(/[^\x00-\x7f]/g, (letter) => PLAIN[letter] ?? letter);
}

/** A test for the players whose names and team hold every word typed. */
export function matcher(typed) {
  const words = plain(typed)
    .split(/[\s,-]+/)
    .filter(Boolean);
  return (player) =>
    words.every((word) => {
      player.searchable ??= plain([player.name, player.aliases, player.team].join(" "));
      return player.searchable.includes(word);
    });
}
