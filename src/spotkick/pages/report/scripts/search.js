// Finds players whatever the case, accents or word order, much as find_player does in SQL.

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

// As in searchable_team_words of macros/functions/steps/teams.sql.
const TEAM_WORDS = new Map(Object.entries({ utd: "united", st: "saint" }));
const TEAM_FILLERS = ["afc", "and", "cf", "fc", "ladies", "the", "wfc", "women", "womens"];

function plain(text) {
  return text
    .toLowerCase()
    .normalize("NFD")
    .replace(/[\p{Mn}'’]/gu, "")
    .replace(/[^\x00-\x7f]/g, (letter) => PLAIN[letter] ?? letter);
}

const wordsOf = (text) =>
  plain(text)
    .split(/[\s,.-]+/)
    .filter(Boolean);

/** A name's words, and its endings run together, so that "vandijk" finds Van Dijk. */
function searchable(item) {
  if (!item.searchable) {
    const words = wordsOf(item.name);
    const endings = words.map((_, i) => words.slice(i).join(""));
    item.searchable = ` ${[...words, ...endings, ...wordsOf(item.aliases ?? "")].join(" ")} `;
  }
  return item.searchable;
}

const [WHOLE_WORD, START_OF_WORD, TEAM, INSIDE_WORD] = [4, 3, 2, 1];

function fit([word, start, whole], item) {
  const own = searchable(item);
  if (own.includes(start)) return own.includes(whole) ? WHOLE_WORD : START_OF_WORD;
  item.searchableTeams ??= (item.teams?.() ?? []).map(searchable).join("");
  if (item.searchableTeams.includes(start)) return TEAM;
  return own.includes(word) ? INSIDE_WORD : 0;
}

/**
 * The players, or teams, whose names and teams hold every word typed: whole words first, and then
 * in the order given. The inside of a word counts only when nothing else does.
 */
export function find(typed, items) {
  const words = wordsOf(typed);
  const found = holdingAll(words, items);
  const asInSql = wordsOf(typed.replaceAll(".", ""))
    .filter((word) => !TEAM_FILLERS.includes(word))
    .map((word) => TEAM_WORDS.get(word) ?? word);
  if (!asInSql.length || String(asInSql) === String(words)) return found;
  return [...new Set([...found, ...holdingAll(asInSql, items)])];
}

function holdingAll(typedWords, items) {
  const words = typedWords.map((word) => [word, ` ${word}`, ` ${word} `]);
  const hits = items
    .filter((item) => words.every((word) => fit(word, item)))
    .map((item) => ({ item, fits: words.map((word) => fit(word, item)) }));
  const close = hits.filter(({ fits }) => !fits.includes(INSIDE_WORD));
  return d3.sort(close.length ? close : hits, ({ fits }) => -d3.sum(fits)).map(({ item }) => item);
}
