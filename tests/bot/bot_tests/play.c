#include "bot_tests/play.h"

#include <stdlib.h>

void bots_step(Scene *scene, Bot *hero, Bot *understudy)
{
    const Tableau *tableau = scene_tableau(scene);
    scene->input.intents[0] = bot_play(hero, &scene->rules, tableau, ROLE_HERO);
    scene->input.present[1] = understudy != NULL;
    if (understudy)
        scene->input.intents[1] = bot_play(understudy, &scene->rules, tableau, ROLE_UNDERSTUDY);
    scene_order(scene, 0, (Order)scene->input.intents[0].order);
}

bool expert_clears(Scene *scene)
{
    Bot *hero = bot_create(SKILL_EXPERT, 1);
    for (int32_t tick = 0; tick < seconds(60) && scene_tableau(scene)->bill.phase != PHASE_ENDING; tick++)
        bots_step(scene, hero, NULL);
    bot_destroy(hero);
    return scene_tableau(scene)->bill.outcome == OUTCOME_WON;
}

int show_fixture_open(void **state)
{
    ShowFixture *fixture = *state = calloc(1, sizeof *fixture);
    Error error;
    fixture->content = content_load(&error);
    fixture->charts = chart_cache_create();
    return !fixture->content || !fixture->charts;
}

int show_fixture_close(void **state)
{
    ShowFixture *fixture = *state;
    match_close(&fixture->match, &(Error){0});
    chart_cache_destroy(fixture->charts);
    content_destroy(fixture->content);
    free(fixture);
    return 0;
}

Match *show_fixture_begin(ShowFixture *fixture, MatchOptions options)
{
    Error error;
    if (!match_close(&fixture->match, &error) ||
        !match_open(&fixture->match, fixture->content, fixture->charts, &options, &error))
        fail_msg("%s", error.text);
    return &fixture->match;
}
