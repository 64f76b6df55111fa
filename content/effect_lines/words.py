"""The words of an effect line. Of each, the English comes first and the Czech second."""

from engine.core.state import DAY, HOUR, MINUTE, ROUND, SHIFT

WORDS = {
    "nothing": ("-", "nic", "none", "nothing"),
    "half": ("half", "polovina", "polovinu", "půl", "poloviční", "½"),
    "full": ("full", "plné", "plný", "plná", "celé", "vše"),
    "and": ("and", "a", "plus", "i"),
    "per": ("per", "za", "for each", "for every", "za každých", "za každé", "za každý", "na každých"),
    "mana": ("mana", "magů", "magy", "mag", "mags", "magenergie", "mg"),
    "for": ("for", "na", "po dobu"),
    "hp": ("hp", "životů", "životy", "život", "žt", "zranění", "damage", "dmg"),
    "heal": ("heal", "léčí", "heals", "vyléčí", "vyleč", "leč", "uzdraví", "léčení", "healing"),
    "cure": ("cure", "zruší", "cures", "ends", "zruš", "zbaví"),
    "kill": ("death", "smrt", "kill", "kills", "dies", "zabije", "zemře"),
    "push": ("push", "odhodí", "pushes", "pushed", "odstrčí", "odhoz", "odhození"),
    "disarm": ("disarm", "odzbrojí", "disarms", "drops weapon", "upustí zbraň"),
    "fall": ("fall", "pád", "falls", "spadne"),
    "talk": ("talks", "promluví", "mluví"),
    "frost": ("frost", "mráz", "mrazem", "chladem", "chlad", "led", "ledem", "cold", "ice"),
    "radius": ("radius", "poloměr", "okruh"),
    "cone": ("cone", "kužel"),
    "range": ("range", "dosah"),
    "charges": ("charges", "použití", "uses", "charge", "náboje", "nábojů"),
    "by": ("by", "druh", "čím"),
    "level": ("level", "úroveň"),
    "fathoms": ("fathoms", "sáhů", "fathom", "fm", "sáhy", "sáh"),
}
SAVES = {
    "str": ("str", "Sil", "síla", "sílu", "síly", "strength"),
    "dex": ("dex", "Obr", "obratnost", "obratnosti", "dexterity"),
    "con": ("con", "Odl", "odolnost", "odolnosti", "odol", "constitution"),
    "int": ("int", "Int", "inteligence", "inteligenci", "intelligence"),
    "cha": ("cha", "Chr", "charisma", "char"),
    "roz": ("roz", "Roz"),
    "zvt": ("zvt", "Žvt", "viability", "životaschopnost"),
}
FIGURES = {
    "attack": ("attack", "útok", "ÚČ", "útočné číslo", "útoku"),
    "defence": ("defence", "obrana", "OČ", "obranné číslo", "obranu", "obraně", "defense"),
    "initiative": ("initiative", "iniciativa", "iniciativu", "iniciativě"),
    "mobility": ("mobility", "pohyblivost", "pohyblivosti"),
    "tracking": ("tracking", "stopování"),
    "str": ("str", "síla", *SAVES["str"], "síle"),
    "dex": ("dex", "obratnost", *SAVES["dex"]),
    "con": ("con", "odolnost", *SAVES["con"]),
    "int": ("int", "inteligence", *SAVES["int"]),
    "cha": ("cha", "charisma", *SAVES["cha"], "charismatu"),
}
SKILLS = {
    "hide in shadows": (
        "schování ve stínu",
        "schovávání ve stínu",
        "schování",
        "schování se ve stínu",
        "hiding",
    ),
    "move silently": ("tichý pohyb", "tichému pohybu", "plížení"),
    "climb walls": ("šplhání", "šplh", "climbing"),
}
"""Other names for a thief's skills."""
CONDITIONS = {
    "asleep": ("usne", "usnou", "spánek", "uspí", "uspán", "sleep", "sleeps", "falls asleep"),
    "prone": ("upadne", "povalen", "sražen", "sražení", "povalení", "na zemi", "knocked down", "falls down"),
    "immobile": (
        "znehybní",
        "znehybněn",
        "znehybnění",
        "strne",
        "ztuhne",
        "paralyzován",
        "paralyzed",
        "held",
    ),
    "slowed": ("zpomalí", "zpomalen", "zpomalení", "slow"),
    "hasted": ("zrychlí", "zrychlen", "zrychlení", "haste"),
    "blinded": ("oslepne", "oslepí", "oslepen", "oslepený", "slepý", "blind"),
    "burning": ("vzplane", "on fire"),
    "knocked out": ("omráčen", "omráčí", "omráčení", "stunned"),
    "invisible": ("neviditelnost", "zneviditelní"),
    "paralysed": ("ochromen", "ochromí", "ochromený", "paralýza"),
    "fleeing": ("uteče", "utíká", "útěk", "flees"),
}
"""What a GM may say for a condition, besides its own names."""
HARMS = {
    "K": ("ohněm", "ohně", "plamenem", "flame"),
    "J": ("bleskem", "elektřinou"),
    "H": ("jedem", "kyselinou"),
    "G": ("výbuchem", "blast"),
    "E": ("holy", "svěcenou vodou"),
}
UNITS = {
    ROUND: ("round", "kolo", "kola", "kol"),
    MINUTE: ("minute", "minuta", "minuty", "minut"),
    SHIFT: ("shift", "směna", "směny", "směn"),
    HOUR: ("hour", "hodina", "hodiny", "hodin"),
    DAY: ("day", "den", "dny", "dní"),
    7 * DAY: ("week", "týden", "týdny", "týdnů"),
    365 * DAY // 12: ("month", "měsíc", "měsíce", "měsíců"),
    365 * DAY: ("year", "rok", "roky", "let"),
}
"""In English, and in Czech for one, for two to four and for more."""
