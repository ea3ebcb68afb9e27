"""Faults in formulas."""

from ksr.phrases import Phrase

TOO_LONG = Phrase(
    "The formula is longer than the limit of {limit:,} characters. Split it into rows.",
    "Die Formel ist länger als die Grenze von {limit} Zeichen. Teile sie auf mehrere Zeilen auf.",
)
TOO_DEEP = Phrase(
    "The formula is nested deeper than the limit of {limit} levels. Split it into rows.",
    "Die Formel ist tiefer verschachtelt als die Grenze von {limit} Ebenen. Teile sie auf mehrere Zeilen auf.",
)
UNREADABLE = Phrase(
    '"{text}" is not a formula. Check its brackets and operators; a comparison is written ==.',
    "„{text}“ ist keine Formel. Prüfe Klammern und Rechenzeichen; ein Vergleich heißt ==.",
)
NOT_ALLOWED = Phrase(
    '"{text}" is not allowed. A formula has whole numbers, inputs, + - * // % **, comparisons, if/else and functions.',
    "„{text}“ ist nicht erlaubt. Eine Formel hat ganze Zahlen, Eingaben, + - * // % **, Vergleiche, if/else und "
    "Funktionen.",
)
USE_FLOOR_DIVISION = Phrase(
    '"/" is not allowed, as results are whole numbers. Write "//", which rounds down.',
    "„/“ ist nicht erlaubt, weil Ergebnisse ganze Zahlen sind. Schreibe „//“, das abrundet.",
)
USE_POWER = Phrase(
    '"^" is not allowed. Write a power with "**", like cards ** 2.',
    "„^“ ist nicht erlaubt. Schreibe eine Potenz mit „**“, etwa cards ** 2.",
)
CHOICE_IS_NO_NUMBER = Phrase(
    '"{name}" is a choice, not a number. Write {name} == {first}, or lookup({name}, {{{first}: 1, …}}).',
    "„{name}“ ist eine Auswahl, keine Zahl. Schreibe {name} == {first} oder lookup({name}, {{{first}: 1, …}}).",
)
NO_SUCH_CHOICE = Phrase('"{name}" has no choice "{word}". {fix}', "Bei „{name}“ steht „{word}“ nicht zur Wahl. {fix}")
EACH_CHOICE_ONCE = Phrase(
    'The look-up table for "{name}" needs one entry for each of {choices}.',
    "Die Nachschlagetabelle für „{name}“ braucht je einen Eintrag für {choices}.",
)
NESTED_BEST = Phrase(
    "best(…) cannot stand inside another best(…) or inside a comparison of players. Give it a row of its own.",
    "best(…) kann weder in einem anderen best(…) noch in einem Vergleich der Spieler stehen. Gib ihm eine eigene "
    "Zeile.",
)
UNKNOWN_NAME = Phrase(
    '"{name}" is neither an input nor an earlier row. {fix}',
    "„{name}“ ist weder eine Eingabe noch eine frühere Zeile. {fix}",
)
UNKNOWN_FUNCTION = Phrase('There is no function "{name}". {fix}', "Eine Funktion „{name}“ gibt es nicht. {fix}")
WRONG_ARGUMENTS = Phrase('"{text}" does not fit the form {usage}.', "„{text}“ passt nicht zur Form {usage}.")
NEEDS_PLAYER = Phrase(
    '"{name}" belongs to one player, and this formula to the table. Use across(…) around it.',
    "„{name}“ gehört zu einem Spieler, diese Formel aber zum Tisch. Setze across(…) darum.",
)
NESTED_ACROSS = Phrase(
    'Players cannot be compared inside another comparison (give it a row of its own), in best(…) or in "eligible".',
    "Ein Vergleich der Spieler kann nicht in einem anderen stehen (gib ihm eine eigene Zeile), und auch nicht in "
    "best(…) oder „eligible“.",
)
NEEDS_NUMBER = Phrase(
    '"{text}" must be one number here. For a list, use sum(…), len(…), min(…) or max(…).',
    "„{text}“ muss hier eine einzelne Zahl sein. Für eine Liste nimm sum(…), len(…), min(…) oder max(…).",
)
MIXED_BRANCHES = Phrase(
    'In "{text}", one branch is a list and the other a number. Make them alike.',
    "In „{text}“ ist ein Zweig eine Liste und der andere eine Zahl. Gleiche sie an.",
)
BAD_STEPS = Phrase(
    "A look-up table needs whole numbers with rising steps, like {{0: 0, 3: 1, 6: 3}}.",
    "Eine Nachschlagetabelle braucht ganze Zahlen mit steigenden Stufen, etwa {{0: 0, 3: 1, 6: 3}}.",
)
UNMATCHED_BRACE = Phrase(
    'A brace has no partner in "{text}".', "Einer geschweiften Klammer in „{text}“ fehlt das Paar."
)

DIVISION_BY_ZERO = Phrase("The formula divides by 0.", "Die Formel teilt durch 0.")
RESULT_TOO_LARGE = Phrase(
    "A result is longer than the limit of {limit} digits.",
    "Ein Ergebnis ist länger als die Grenze von {limit} Stellen.",
)
UNEQUAL_LISTS = Phrase(
    "Lists of {first} and {second} numbers cannot be paired.",
    "Listen mit {first} und {second} Zahlen lassen sich nicht paaren.",
)
EMPTY_LIST = Phrase(
    "An empty list has no smallest or largest number.", "Eine leere Liste hat keine kleinste oder größte Zahl."
)
BELOW_STEPS = Phrase(
    "{value} is below the first step of the look-up table.", "{value} liegt unter der ersten Stufe der Tabelle."
)
NO_LAST = Phrase("An empty list has no last number.", "Eine leere Liste hat keine letzte Zahl.")
NEGATIVE_POWER = Phrase(
    "A power of {exponent} gives no whole number.", "Eine Potenz mit dem Exponenten {exponent} ergibt keine ganze Zahl."
)
TOO_MANY_WILDS = Phrase(
    "There are too many ways to add {wilds} wild cards to {kinds} counts. Check the number of wild cards.",
    "Es gibt zu viele Möglichkeiten, {wilds} Joker auf {kinds} Sorten zu verteilen. Prüfe die Zahl der Joker.",
)
