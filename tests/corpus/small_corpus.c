#include "corpus/small_corpus.h"

#include <unistd.h>

static const char game[] =
    "<game game='swu'>\n"
    "<source id='cr' title='Rules' by='Us' basis='official' edition='8.0' date='2026-07-08'>"
    "A newer edition exists.</source>\n"
    "<topic id='damage' title='Damage'/><topic id='excess' title='Excess' parent='damage'/>\n"
    "</game>\n";

static const char vocabulary[] =
    "<vocabulary game='swu'>\n"
    "<citation say='cr, comp rules' prefix=''/><citation say='policy' prefix='policy/'/>\n"
    "<slang say='trample, spill over' means='excess damage'/>\n"
    "</vocabulary>\n";

static const char rules[] =
    "<entries game='swu' source='cr'>\n"
    "<rule id='swu:1.9' title='Damage' topics='damage'>\n"
    "  <rule id='swu:1.9.2' title='Counters'><text>Damage is marked with counters.</text>\n"
    "    <rule id='swu:1.9.2a' title='Dice'><text>A die may stand in for them.</text></rule>\n"
    "  </rule>\n"
    "  <rule id='swu:1.9.11' title='Excess damage' see='swu:1.10'>\n"
    "    <text>What is dealt beyond a defeat.</text><example>Five into three leaves "
    "two.</example>\n"
    "    <ask>where does the remainder go</ask></rule>\n"
    "</rule>\n"
    "<rule id='swu:1.10' title='Power'><text>A Twi’lek like Obi-Wan’s friend Îmwe has "
    "it.</text></rule>\n"
    "<rule id='swu:1.11' title='Health'><text>A facedown card has none.</text></rule>\n"
    "<rule id='swu:policy/3.2' title='Hidden error' status='unsettled'>\n"
    "  <field name='Penalty'>Warning</field></rule>\n"
    "</entries>\n";

const char *question_file(Scratch *scratch, const char *id, const char *text)
{
    return arena_printf(
        &scratch->arena,
        "<questions game='swu'>\n"
        "<question id='%s' type='boolean' level='two' difficulty='3' topics='excess'"
        " cites='swu:1.9.11'>\n<text>%s</text>\n"
        "<right>True</right><wrong why='It is so.'>False</wrong>\n"
        "<explanation>See 1.9.11.</explanation></question>\n</questions>\n",
        id, text);
}

void small_corpus_write(Scratch *scratch)
{
    scratch_write(scratch, "content/rulings/swu/game.xml", game);
    scratch_write(scratch, "content/rulings/swu/vocabulary.xml", vocabulary);
    scratch_write(scratch, "content/rulings/swu/rules.xml", rules);
    scratch_write(scratch, "content/questions/swu/damage.xml",
                  question_file(scratch, "swu:q/excess", "Some damage is excess."));
    const char *schemas = arena_printf(&scratch->arena, "%s/schema", source_directory());
    assert_int_equal(symlink(schemas, scratch_path(scratch, "content/schema")), 0);
}

static void collect(void *messages, const char *message)
{
    text_addf(messages, "%s\n", message);
}

Corpus *small_corpus_open(Scratch *scratch, Text *messages)
{
    Error error;
    Corpus *corpus = corpus_open(&(CorpusOptions){.root = scratch_path(scratch, "content"),
                                                  .user_dir = scratch_path(scratch, "data"),
                                                  .cache_dir = scratch_path(scratch, "cache"),
                                                  .notify = messages ? collect : NULL,
                                                  .context = messages},
                                 &error);
    if (!corpus)
        fail_msg("%s", error.message);
    return corpus;
}
