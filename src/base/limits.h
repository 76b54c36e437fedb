/* The stated limits on input. Each is well above real use; docs/limits.md lists them. */
#ifndef BASE_LIMITS_H
#define BASE_LIMITS_H

enum {
    LIMIT_FILE_BYTES = 16 * 1024 * 1024,
    LIMIT_XML_DEPTH = 64,
    LIMIT_XML_ELEMENTS = 400000,  /* comments included */
    LIMIT_XML_ATTRIBUTES = 64,    /* on one element */
    LIMIT_XML_NAMES = 5000,       /* different ones, of elements and attributes */
    LIMIT_LINE_BYTES = 4096,      /* a typed or piped line */
    LIMIT_CALL_BYTES = 64 * 1024, /* a request or an action, as JSON */
    LIMIT_PIPED_TRIES = 200,      /* piped lines in a row that get no further */
    LIMIT_PROFILE_BYTES = 64,     /* a profile's name */
    LIMIT_QUESTIONS = 20000,      /* in one quiz or export */
    LIMIT_STEPS = 20000,          /* in one situation */
    LIMIT_BRANCHES = 100000,      /* that an outcome search tries */
    LIMIT_SEARCHES = 3,     /* full searches' worth of branches, for one situation's expectations */
    LIMIT_OUTCOMES = 15000, /* distinct ones that it keeps */
    LIMIT_CHOICES = 2000,   /* in one step */
    LIMIT_EVENTS = 5000,    /* in one step, before it counts as an endless loop */

    LIMIT_SPREADSHEET_CELLS = 1000000,

    LIMIT_SWU_CARDS = 500,    /* cards and tokens in one game */
    LIMIT_SWU_EVENTS = 800,   /* in one round */
    LIMIT_SWU_LASTING = 100,  /* lasting effects at once */
    LIMIT_SWU_DELAYED = 24,   /* delayed effects at once */
    LIMIT_SWU_USED = 48,      /* limited abilities that have been used */
    LIMIT_SWU_ABILITIES = 48, /* on one card */

    LIMIT_IMPORT_LINES = 400000,
    LIMIT_IMPORT_RULES = 4000,   /* in one edition */
    LIMIT_IMPORT_CARDS = 20000,  /* in one list, reprints included */
    LIMIT_IMPORT_PARTS = 400000, /* the options, topics and rules of all the questions in a file */
    LIMIT_JSON_VALUES = 500000,
    LIMIT_PASSAGE_BYTES = 64 * 1024,     /* one imported rule, question or card */
    LIMIT_RULES_BYTES = 2 * 1024 * 1024, /* all the rules of an edition */
    LIMIT_BANK_BYTES = 10 * 1024 * 1024, /* all the questions of an import, as they are stored */
    LIMIT_PDF_SECONDS = 120,
    LIMIT_BACKUP_LINES = 520000, /* one for each answer, setting, flag, exam and bank */
    LIMIT_BACKUP_BYTES = 160 * 1024 * 1024,

    LIMIT_CCG_CARDS = 200,  /* in one situation, those in piles included */
    LIMIT_CCG_STACK = 128,  /* actions under way at once */
    LIMIT_CCG_LASTING = 64, /* results that are still in force */

    LIMIT_DECK_BYTES = 1024 * 1024, /* one file of deck lists, or of suspensions */
    LIMIT_DECK_LINES = 5000,        /* that name a card, in one file */
    LIMIT_DECK_COPIES = 99,         /* on one line */
    LIMIT_DECK_FILES = 2000,        /* checked at once */

    LIMIT_EVENT_ENTRIES = 5000,
    LIMIT_EVENT_NUMBER = 9999, /* a round, a table, minutes or an attendance */
    LIMIT_EVENT_NAME_BYTES = 100,
    LIMIT_EVENT_NOTE_BYTES = 500,

    LIMIT_CAMPAIGN_PLAYERS = 64,
    LIMIT_CAMPAIGN_SYSTEMS = 64,
    LIMIT_CAMPAIGN_FLEETS = 512, /* groups of war units that are alike and in one place */
    LIMIT_CAMPAIGN_BOARD = 16,   /* squares along a side */
    LIMIT_CAMPAIGN_NAME_BYTES = 60,
};

#endif
