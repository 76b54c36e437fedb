#include "study/classroom.h"

#include "corpus/small_corpus.h"

void classroom_rewrite(Scratch *scratch, const char *lead, int first_answer)
{
    Text xml = {0};
    text_add(&xml, "<questions game='swu'>\n");
    for (int i = 0; i < CLASSROOM_QUESTIONS; i++)
        text_addf(&xml,
                  "<question id='swu:q/n%d' type='number' level='%s' difficulty='1' topics='%s'"
                  " cites='%s'><text>%s riddle %d?</text><hint>It is lucky.</hint>"
                  "<right>%d</right><wrong why='That is one short.'>6</wrong>"
                  "<explanation>So it goes.</explanation></question>\n",
                  i, i % 2 ? "two" : "one", i % 2 ? "damage" : "excess",
                  i % 2 ? "swu:1.10" : "swu:1.9.11", lead, i, i ? 7 : first_answer);
    text_add(&xml, "</questions>\n");
    scratch_write(scratch, "content/questions/swu/damage.xml", text_finish(&xml, &scratch->arena));
}

int classroom_setup(void **state)
{
    if (scratch_setup(state))
        return -1;
    Scratch *scratch = *state;
    small_corpus_write(scratch);
    classroom_rewrite(scratch, "What solves", 7);
    scratch_write(scratch, "content/questions/swu/blueprints.xml",
                  "<blueprints game='swu'><blueprint id='short' title='Short' length='4'"
                  " minutes='10' pass='75'><quota title='Spill' topics='excess' count='2'/>"
                  "<quota title='Harm' topics='damage' count='2'/></blueprint></blueprints>");
    scratch_write(scratch, "content/questions/swu/syllabus.xml",
                  "<syllabus game='swu'><part title='All'>"
                  "<lesson id='power' title='Strength' rules='swu:1.10'/>"
                  "<lesson id='damage' title='Wounds' rules='swu:1.9'/></part></syllabus>");
    return 0;
}

Launch classroom_launch(Scratch *scratch, int day, Launch launch)
{
    Strings env = {0};
    strings_addf(&env, &scratch->arena, "SWJUDGE_CONTENT=%s", scratch_path(scratch, "content"));
    strings_addf(&env, &scratch->arena, "SWJUDGE_NOW=%ld", (long)NOON + (long)day * DAY_SECONDS);
    for (const char *const *setting = launch.env; setting && *setting; setting++)
        strings_add(&env, &scratch->arena, *setting);
    strings_add(&env, &scratch->arena, NULL);
    launch.env = env.items;
    return launch;
}

long classroom_stat(Scratch *scratch, int day, const char *member)
{
    Finished stats = SIT(scratch, day, NULL, "stats", "--json");
    json_t *object = json_loads(stats.out, 0, NULL);
    if (!json_is_integer(json_object_get(object, member)))
        fail_msg("no %s in: %s%s", member, stats.out, stats.err);
    long number = (long)json_integer_value(json_object_get(object, member));
    json_decref(object);
    return number;
}

const char *repeated(Scratch *scratch, const char *line, int times)
{
    Text text = {0};
    while (times-- > 0)
        text_add(&text, line);
    return text_finish(&text, &scratch->arena);
}
