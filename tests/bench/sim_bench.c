// Ticks a second of the sim alone: the bots' inputs through the whole show are recorded, then played again.
#include "base/clock.h"
#include "bot/bot.h"
#include "content/content.h"
#include "statistics.h"
#include "support/scenario.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { TICK_LIMIT = 40 * 60 * TICKS_PER_SECOND, REPEATS = 20 };

static int32_t record_bots(const Content *content, Show *show, ShowInput *inputs)
{
    Bot *bots[SEAT_COUNT] = {bot_create(SKILL_EXPERT, 1), bot_create(SKILL_AVERAGE, 2)};
    const Tableau *tableau = &show->stage.tableau;
    show_open(show, &content->playlist, &(MatchSetup){0});
    int32_t ticks = 0;
    for (; ticks < TICK_LIMIT && tableau->match.phase != PHASE_ENDING; ticks++) {
        Rules rules = show_rules(show);
        for (int32_t seat = 0; seat < SEAT_COUNT; seat++) {
            inputs[ticks].present[seat] = true;
            inputs[ticks].intents[seat] =
                bot_play(bots[seat], &rules, tableau, seat_role(&tableau->match, seat));
        }
        show_step(show, &inputs[ticks]);
    }
    for (int32_t seat = 0; seat < SEAT_COUNT; seat++)
        bot_destroy(bots[seat]);
    return ticks;
}

// Milliseconds of CPU for each second of play, halfway along a stage whose decks each travel its whole
// length.
static double cost_among_decks(int decks)
{
    enum { COLUMNS = 2400, SECONDS = 60 };
    static char floor[COLUMNS + 1];
    void *state = NULL;
    Scenario *scenario = scenario_from(&state, "..T", memset(floor, '#', COLUMNS));
    scenario_add_travelling_decks(scenario, decks);
    scenario_put_tansy(scenario, COLUMNS / 2 * TILE, FLOOR_Y);
    double began = cpu_ms();
    scenario_hold(scenario, BUTTON_RIGHT, seconds(SECONDS));
    double cost = (cpu_ms() - began) / SECONDS;
    scenario_tear_down(&state);
    return cost;
}

int main(void)
{
    static Show show;
    static ShowInput inputs[TICK_LIMIT];
    Error error;
    Content *content = content_load(&error);
    if (!content) {
        fprintf(stderr, "%s\n", error.text);
        return 1;
    }
    int32_t ticks = record_bots(content, &show, inputs);
    double began = cpu_ms();
    for (int repeat = 0; repeat < REPEATS; repeat++) {
        show_open(&show, &content->playlist, &(MatchSetup){0});
        for (int32_t tick = 0; tick < ticks; tick++)
            show_step(&show, &inputs[tick]);
    }
    printf("the sim alone: %.0f ticks a second of CPU (goal 500000), over %d ticks and %d cleared stages, %d "
           "times\n",
           1000.0 * REPEATS * ticks / (cpu_ms() - began), ticks, show.stage.tableau.run.stages_cleared,
           REPEATS);
    for (int decks = 20; decks <= 2000; decks *= 10)
        printf("%d nested decks that cross the stage: %.2f ms of CPU a second\n", decks,
               cost_among_decks(decks));
    content_destroy(content);
    return 0;
}
