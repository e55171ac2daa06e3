#include "home/outing.h"

#include "sim/props.h"

#include <stdlib.h>

enum { PATIENCE_TICKS = 30 * TICKS_PER_SECOND };

Outing *outing_open(const Content *content, OutingOptions options)
{
    Outing *outing = calloc(1, sizeof *outing);
    const Opening *opening = &options.opening;
    Programme programme;
    Billing billing = {.first_act = content_programme(content, opening->stage, &programme),
                       .second_house = opening->second_house,
                       .double_bill = opening->double_bill,
                       .dev = opening->dev,
                       .resumed = opening->resumed,
                       .bookmark = opening->bookmark};
    options.keeping.opening = opening;
    outing->content = content;
    outing->viewing = viewing_open(content, options.keeping, options.seat);
    outing->input =
        (ShowInput){.present = {true, options.understudy || options.seat > 0}, .one_screen = true};
    show_open(&outing->show, &programme, &billing);
    outing_look(outing);
    outing_wait(outing, 1);
    return outing;
}

Outing *outing_in(const Content *content, int32_t act)
{
    return outing_open(content, (OutingOptions){.opening.stage = content->show.acts[act]});
}

MedalSet outing_close(Outing *outing)
{
    viewing_close(&outing->viewing);
    MedalSet told = outing->viewing.told;
    free(outing);
    return told;
}

void outing_look(Outing *outing)
{
    viewing_show(&outing->viewing, &outing->show.programme, outing_tableau(outing));
}

void outing_wait(Outing *outing, int32_t ticks)
{
    for (; ticks > 0; ticks--) {
        outing->input.intents[1 - outing_tableau(outing)->bill.hero_seat].control =
            (uint8_t)outing_tableau(outing)->glove.control;
        show_step(&outing->show, &outing->input);
        for (int32_t seat = 0; seat < SEAT_COUNT; seat++)
            outing->input.intents[seat] = (Intent){.held = outing->input.intents[seat].held};
        outing_look(outing);
    }
}

void outing_wait_for(Outing *outing, Phase phase)
{
    for (int32_t ticks = 0; outing_tableau(outing)->bill.phase != (int32_t)phase; ticks++) {
        assert_true(ticks < PATIENCE_TICKS);
        outing_wait(outing, 1);
    }
}

int32_t outing_thing(Outing *outing, ThingKind kind, int32_t index)
{
    const Level *level = show_rules(&outing->show).level;
    do
        assert_true(++index < level->thing_count);
    while (level->things[index].kind != (int32_t)kind || level->things[index].second_house_only);
    return index;
}

int32_t outing_puppet(Outing *outing, Behaviour behaviour)
{
    Rules rules = show_rules(&outing->show);
    int32_t index = NO_THING;
    do
        index = outing_thing(outing, THING_PUPPET, index);
    while (rules.cast->parts[rules.level->things[index].part].behaviour != (int32_t)behaviour);
    return index;
}

void outing_put_tansy(Outing *outing, int32_t thing)
{
    Rules rules = show_rules(&outing->show);
    int32_t chalk_mark = outing_tableau(outing)->chalk_mark;
    stage_enter_at(&rules, &outing->show.stage, thing);
    outing_tableau(outing)->chalk_mark = chalk_mark;
}

int32_t outing_reach_mark(Outing *outing)
{
    int32_t mark = outing_thing(outing, THING_CHALK_MARK, outing_tableau(outing)->chalk_mark);
    outing_put_tansy(outing, mark);
    outing_wait(outing, 1);
    assert_int_equal(outing_tableau(outing)->chalk_mark, mark);
    return mark;
}

void outing_bow(Outing *outing)
{
    props_clear_act(outing_tableau(outing));
    outing_look(outing);
}
