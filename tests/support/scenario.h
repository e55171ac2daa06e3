// A small stage drawn in letters, played by the real show with the shipped tuning and cast.
//
//   #  solid    =  board     ~  drop        T  Tansy      x  chalk mark   E  exit     p  paste
//   K  Clacker  C  Corker    V  veteran     H  Hobbyhorse M  Metronome    m  moth     b  Bobbin
//
// The last row is the floor, at FLOOR_ROW, and goes down to the bottom. Rows go on as they end, to 32 wide.
// A puppet drawn in a letter keeps to its own tile.
#pragma once

#include "content/content.h"
#include "game/show.h"
#include "support/testing.h"

#include <jansson.h>

enum { FLOOR_ROW = 14, FLOOR_Y = FLOOR_ROW * TILE };

typedef struct {
    Content *content;
    const Tuning *tuning;
    json_t *map;
    MatchSetup setup;
    Show show;
    Rules rules;
    bool opened;
    ShowInput input; // seat 1 is empty until scenario_glove
    int32_t counts[EVENT_KIND_COUNT];
    Event latest[EVENT_KIND_COUNT];
} Scenario;

#define SCENARIO(test) cmocka_unit_test_teardown(test, scenario_tear_down)
#define scenario_from(state, ...) scenario_draw(state, (const char *const[]){__VA_ARGS__, NULL})

Scenario *scenario_draw(void **state, const char *const *rows);
// The shipped show instead; set `setup` before anything else.
Scenario *scenario_of_show(void **state);
int scenario_tear_down(void **state);

// In tiles, with `row` the top one. `properties` is JSON with ' for ". Returns the object's id.
// The stage opens when it is first played or looked at; add everything before that.
int32_t scenario_add(Scenario *scenario, const char *type, int column, int row, int width, int height,
                     const char *properties, ...) __attribute__((format(printf, 7, 8)));
// From the top of the map down to the floor. It makes the map one of version 2, in which puppets have waves.
int32_t scenario_add_set_piece(Scenario *scenario, int column, int width, const char *properties);
// Adds `count` clock decks, nested four deep, that travel most of the floor's length, at all phases.
void scenario_add_travelling_decks(Scenario *scenario, int count);
// The map's text, which the caller frees.
char *scenario_map_text(const Scenario *scenario);

static inline int32_t seconds(double count)
{
    return (int32_t)(count * TICKS_PER_SECOND);
}

// Buttons not held before count as pressed. Each lets go of the other player's.
void scenario_hold(Scenario *scenario, int buttons, int32_t ticks);
void scenario_glove(Scenario *scenario, int buttons, int32_t ticks);
void scenario_wait(Scenario *scenario, int32_t ticks);
void scenario_both(Scenario *scenario, int hero_buttons, int glove_buttons, int32_t ticks);
void scenario_order(Scenario *scenario, int32_t seat, Order order);
// These fail the test after half a minute. They return the ticks that it took.
int32_t scenario_hold_until(Scenario *scenario, int buttons, EventKind kind);
int32_t scenario_both_until(Scenario *scenario, int hero_buttons, int glove_buttons, EventKind kind);
int32_t scenario_wait_for_phase(Scenario *scenario, Phase phase);

Tableau *scenario_tableau(Scenario *scenario);
Tansy *scenario_tansy(Scenario *scenario);
Run *scenario_run(Scenario *scenario);
const ActorType *scenario_type(Scenario *scenario, const char *name);
// The first one standing, or NULL.
Actor *scenario_find(Scenario *scenario, const char *name);
// The same, but the test fails if there is none.
Actor *scenario_actor(Scenario *scenario, const char *name);
int32_t scenario_thing(Scenario *scenario, int32_t id);
int32_t scenario_count(const Scenario *scenario, EventKind kind);

// Flies the glove to the first one standing, and steps in.
Actor *scenario_step_into(Scenario *scenario, const char *name);
// With one blow, whatever its armour.
void scenario_fold(Scenario *scenario, Actor *actor);
// Sets the scene: puts Tansy or the glove there, and makes the Corker's next shot now, with that aim.
void scenario_put_tansy(Scenario *scenario, Fixed x, Fixed y);
void scenario_put_glove(Scenario *scenario, Point at);
void scenario_cue_cork(Scenario *scenario, int32_t aim);
