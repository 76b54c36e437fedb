/* What the files that put the ability language into English share. */
#ifndef GAMES_SWU_ENGLISH_H
#define GAMES_SWU_ENGLISH_H

#include "games/swu/language/language.h"

/* The point of view, and what the text has said so far. */
typedef struct Voice {
    Arena *arena;
    const char *self;
    const char *that;
    const char *cause;
    const char *its;   /* the possessive of the card in question, with its space */
    const char *where; /* the numbers that letters stand for, not yet explained */
    int letters;
    const char *it;                    /* its noun */
    bool from;                         /* cards are taken from a zone, not just found in it */
    bool many[R_Z + 1 - R_IT];         /* `it`, X, Y or Z is several cards */
    const char *known[R_Z + 1 - R_IT]; /* in a trace, the cards that those stand for */
    bool for_phase;                    /* what a card gains lasts for this phase */
    bool third;                        /* "you" are some other player */
    bool nested;                       /* inside a sentence */
} Voice;

/* The quantifier that a selector gets if it has none. */
typedef enum Article { ARTICLE_EACH, ARTICLE_A, ARTICLE_PLURAL } Article;
typedef enum Tense { TENSE_PRESENT, TENSE_PAST, TENSE_INFINITIVE } Tense;

#define SAY(voice, ...) arena_printf((voice)->arena, __VA_ARGS__)

/* english.c */
/* Fills in one of the '|'-separated forms of a word's English. */
const char *swu_say_word(Voice *v, const Phrase *phrase, int form);
const char *swu_say_value(Voice *v, const Phrase *value);
/* A value where a number should stand: any but the simplest becomes a letter. */
const char *swu_say_count(Voice *v, const Phrase *value, bool of_damage);
/* The text, and then what its letters stand for. */
const char *swu_say_where(Voice *v, const char *text);
const char *swu_say_event(Voice *v, const Phrase *event, Tense tense, bool with_subject);
/* Adds to a list; `list` may be empty. */
const char *swu_say_also(Voice *v, const char *list, const char *joint, const char *item);
const char *swu_say_possessive(Voice *v, const char *noun);
/* A verb phrase for a plural subject, or for "you". */
const char *swu_say_plural_verb(Voice *v, const char *verb_phrase);
const char *swu_say_icons(Arena *arena, Icons icons);

/* english_tests.c */
const char *swu_say_cards(Voice *v, const Phrase *selector, Article article);
/* `it`, where a pronoun would be unclear: "that unit". */
const char *swu_say_it(Voice *v);
/* The noun that a selector ends with, or "card". */
const char *swu_noun_of(const Phrase *selector);
/* "each of" them, if the selector picks several. */
const char *swu_say_each(Voice *v, const Phrase *selector);
/* Whether the selector may stand for more than one card. */
bool swu_is_several(const Voice *v, const Phrase *selector);
/* A clause that says that `subject` passes the test. */
const char *swu_say_test(Voice *v, const Phrase *test, const char *subject);

/* describe.c */
const char *swu_say_effect(Voice *v, const Phrase *effect);
/* A verb phrase, for one card. */
const char *swu_say_modifiers(Voice *v, const Phrase *modifiers);

#endif
