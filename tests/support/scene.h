// A small stage drawn in letters, played by the real show with the shipped tuning and cast.
//
//   #  solid    =  board     ~  drop        T  Tansy      x  chalk mark   E  exit     p  paste
//   K  Clacker  C  Corker    V  veteran     H  Hobbyhorse M  Metronome    m  moth     b  Bobbin
//
// The last row is the floor, at FLOOR_ROW, and goes down to the bottom. Rows go on as they end, to 32 wide.
// A puppet drawn in a letter keeps to its own tile.
#pragma once

#include "game/show.h"
#include "support/testing.h"

#include <jansson.h>

enum { FLOOR_ROW = 14, FLOOR_Y = FLOOR_ROW * TILE };

typedef struct {
    Content *content;
    const Tuning *tuning;
    json_t *map;
    Billing billing;
    Show show;
    Rules rules;
    bool opened;
    ShowInput input; // seat 1 is empty until scene_glove
    int32_t counts[EVENT_KIND_COUNT];
    Event latest[EVENT_KIND_COUNT];
} Scene;

#define SCENARIO(test) cmocka_unit_test_teardown(test, scene_strike)
#define scene_from(state, ...) scene_draw(state, (const char *const[]){__VA_ARGS__, NULL})

Scene *scene_draw(void **state, const char *const *rows);
// The shipped show instead; set `billing` before anything else.
Scene *scene_of_show(void **state);
int scene_strike(void **state);

// In tiles, with `row` the top one. `properties` is JSON with ' for ". Returns the object's id.
// The stage opens when it is first played or looked at; add everything before that.
int32_t scene_add(Scene *scene, const char *type, int column, int row, int width, int height,
                  const char *properties, ...) __attribute__((format(printf, 7, 8)));
// The map's text, which the caller frees.
char *scene_map_text(const Scene *scene);

static inline int32_t seconds(double count)
{
    return (int32_t)(count * TICKS_PER_SECOND);
}

// Buttons not held before count as pressed. Each lets go of the other player's.
void scene_hold(Scene *scene, int buttons, int32_t ticks);
void scene_glove(Scene *scene, int buttons, int32_t ticks);
void scene_wait(Scene *scene, int32_t ticks);
void scene_order(Scene *scene, int32_t seat, Order order);
// Both fail the test after half a minute. They return the ticks that it took.
int32_t scene_hold_until(Scene *scene, int buttons, EventKind kind);
int32_t scene_wait_for_phase(Scene *scene, Phase phase);

Tableau *scene_tableau(Scene *scene);
Tansy *scene_tansy(Scene *scene);
Run *scene_run(Scene *scene);
const Part *scene_part(Scene *scene, const char *name);
// The first one standing, or NULL.
Actor *scene_find(Scene *scene, const char *name);
// The same, but the test fails if there is none.
Actor *scene_actor(Scene *scene, const char *name);
int32_t scene_thing(Scene *scene, int32_t id);
int32_t scene_count(const Scene *scene, EventKind kind);

// Sets the scene: puts Tansy or the glove there, and makes the Corker's next shot now, with that aim.
void scene_put_tansy(Scene *scene, Fixed x, Fixed y);
void scene_put_glove(Scene *scene, Point at);
void scene_cue_cork(Scene *scene, int32_t aim);
