#include "support/scenario.h"

#include "sim/actor.h"
#include "sim/view.h"

#include <stdio.h>
#include <stdlib.h>

enum { ROWS = 18, LEAST_COLUMNS = 32, PATIENCE_TICKS = 30 * TICKS_PER_SECOND };

Scenario *scenario_of_show(void **state)
{
    scenario_tear_down(state);
    Scenario *scenario = *state = calloc(1, sizeof *scenario);
    Error error;
    // Loading every stage again for each scene would take most of the tests' time.
    static Content *shipped;
    if (!shipped)
        shipped = content_load(&error);
    scenario->content = shipped ? content_fork(shipped, NULL, &error) : NULL;
    if (!scenario->content)
        fail_msg("%s", error.text);
    scenario->tuning = &scenario->content->tuning;
    scenario->input.present[0] = true;
    return scenario;
}

int scenario_tear_down(void **state)
{
    Scenario *scenario = *state;
    if (scenario) {
        content_destroy(scenario->content);
        json_decref(scenario->map);
        free(scenario);
    }
    *state = NULL;
    return 0;
}

static json_t *layer_field(const Scenario *scenario, size_t layer, const char *key)
{
    return json_object_get(json_array_get(json_object_get(scenario->map, "layers"), layer), key);
}

int32_t scenario_add(Scenario *scenario, const char *type, int column, int row, int width, int height,
                     const char *properties, ...)
{
    char text[512];
    va_list arguments;
    va_start(arguments, properties);
    vsnprintf(text, sizeof text, properties, arguments);
    va_end(arguments);
    for (char *quote = strchr(text, '\''); quote; quote = strchr(quote, '\''))
        *quote = '"';
    json_t *given = json_loads(text, 0, NULL);
    assert_non_null(given);
    assert_false(scenario->opened);

    json_t *list = json_array();
    const char *name;
    json_t *value;
    json_object_foreach (given, name, value)
        json_array_append_new(list, json_pack("{s:s,s:O}", "name", name, "value", value));
    json_decref(given);
    json_t *objects = layer_field(scenario, 1, "objects");
    int32_t id = (int32_t)json_array_size(objects) + 1;
    json_array_append_new(objects,
                          json_pack("{s:i,s:s,s:i,s:i,s:i,s:i,s:o}", "id", id, "type", type, "x",
                                    column * TILE_PIXELS, "y", row * TILE_PIXELS, "width",
                                    width * TILE_PIXELS, "height", height * TILE_PIXELS, "properties", list));
    return id;
}

int32_t scenario_add_set_piece(Scenario *scenario, int column, int width, const char *properties)
{
    json_object_set_new(scenario->map, "properties", json_pack("[{s:s,s:i}]", "name", "version", "value", 2));
    return scenario_add(scenario, "set-piece", column, 0, width, FLOOR_ROW, "%s", properties);
}

void scenario_add_travelling_decks(Scenario *scenario, int count)
{
    int travel = ((int)json_integer_value(json_object_get(scenario->map, "width")) - 8) * TILE_PIXELS;
    int period = travel / 3;
    for (int32_t deck = 0, carrier = 0; deck < count; deck++)
        carrier = deck % 4 == 0
                      ? scenario_add(scenario, "deck", 1, 12, 3, 1,
                                     "{'drive':'clock','travel_x':%d,'period':%d,'phase':%d}", travel, period,
                                     period * deck / count)
                      : scenario_add(scenario, "deck", 1, 12 - deck % 4, 2, 1,
                                     "{'drive':'clock','travel_x':40,'travel_y':-40,'period':%d,'rides':%d}",
                                     60 + deck % 50, carrier);
}

static void draw_cell(Scenario *scenario, char letter, int column, int row)
{
    static const char tiles[] = ".#=~";
    static const char letters[] = "TxEpKCVHMmb";
    static const char *const types[] = {"start",   "chalk-mark", "exit",      "paste", "clacker", "corker",
                                        "veteran", "hobbyhorse", "metronome", "moth",  "bobbin"};
    const char *tile = strchr(tiles, letter);
    json_array_append_new(layer_field(scenario, 0, "data"), json_integer(tile ? tile - tiles : 0));
    if (strchr(letters, letter))
        scenario_add(scenario, types[strchr(letters, letter) - letters], column, row, 1, 1, "{}");
}

Scenario *scenario_draw(void **state, const char *const *rows)
{
    Scenario *scenario = scenario_of_show(state);
    int count = 0;
    int width = LEAST_COLUMNS;
    for (; rows[count]; count++)
        width = max_i32(width, (int)strlen(rows[count]));
    scenario->map = json_pack(
        "{s:s,s:i,s:i,s:i,s:i,s:[{s:i,s:[{s:i,s:s},{s:i,s:s},{s:i,s:s}]}],s:[{s:s,s:s,s:[]},{s:s,s:s,s:[]}]}",
        "orientation", "orthogonal", "tilewidth", TILE_PIXELS, "tileheight", TILE_PIXELS, "width", width,
        "height", ROWS, "tilesets", "firstgid", 1, "tiles", "id", 0, "type", "solid", "id", 1, "type",
        "board", "id", 2, "type", "drop", "layers", "name", "ground", "type", "tilelayer", "data", "name",
        "things", "type", "objectgroup", "objects");
    for (int row = 0; row < ROWS; row++) {
        int drawn = min_i32(row, FLOOR_ROW) - (FLOOR_ROW + 1 - count);
        const char *line = drawn < 0 ? "." : rows[drawn];
        int length = (int)strlen(line);
        const char *filler = strchr("#=~", line[length - 1]) ? &line[length - 1] : ".";
        for (int column = 0; column < width; column++)
            draw_cell(scenario, *(column < length ? &line[column] : filler), column, row);
    }
    return scenario;
}

char *scenario_map_text(const Scenario *scenario)
{
    return json_dumps(scenario->map, 0);
}

static void step(Scenario *scenario)
{
    const Events *events = &scenario->show.stage.tableau.events;
    int32_t seen = events->count;
    scenario->input.intents[0].control = scenario->input.intents[1].control =
        (uint8_t)scenario->show.stage.tableau.glove.control;
    show_step(&scenario->show, &scenario->input);
    scenario->rules = show_rules(&scenario->show);
    for (seen = max_i32(seen, events->count - EVENT_CAP); seen < events->count; seen++) {
        Event event = events->ring[seen % EVENT_CAP];
        scenario->counts[event.kind]++;
        scenario->latest[event.kind] = event;
    }
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        scenario->input.intents[seat].pressed = 0;
        scenario->input.intents[seat].order = ORDER_NONE;
    }
}

Tableau *scenario_tableau(Scenario *scenario)
{
    if (scenario->opened)
        return &scenario->show.stage.tableau;
    scenario->opened = true;
    Playlist playlist = scenario->content->playlist;
    if (scenario->map) {
        Error error;
        char *text = scenario_map_text(scenario);
        Level *level = level_parse("scene.tmj", text, strlen(text), &scenario->content->cast, &error);
        free(text);
        if (!level || !content_add_stage(scenario->content, level, &error))
            fail_msg("%s", error.text);
        content_playlist(scenario->content, level, &playlist);
    }
    show_open(&scenario->show, &playlist, &scenario->setup);
    step(scenario);
    return &scenario->show.stage.tableau;
}

static void hold(Scenario *scenario, int hero_buttons, int glove_buttons, int32_t ticks)
{
    scenario_tableau(scenario);
    const int buttons[SEAT_COUNT] = {hero_buttons, glove_buttons};
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        Intent *intent = &scenario->input.intents[seat];
        intent->pressed = (uint16_t)(buttons[seat] & ~intent->held);
        intent->held = (uint16_t)buttons[seat];
    }
    while (ticks-- > 0)
        step(scenario);
}

void scenario_hold(Scenario *scenario, int buttons, int32_t ticks)
{
    hold(scenario, buttons, 0, ticks);
}

void scenario_wait(Scenario *scenario, int32_t ticks)
{
    hold(scenario, 0, 0, ticks);
}

void scenario_both(Scenario *scenario, int hero_buttons, int glove_buttons, int32_t ticks)
{
    scenario->input.present[1] = true;
    hold(scenario, hero_buttons, glove_buttons, ticks);
}

void scenario_glove(Scenario *scenario, int buttons, int32_t ticks)
{
    scenario_both(scenario, 0, buttons, ticks);
}

void scenario_order(Scenario *scenario, int32_t seat, Order order)
{
    scenario_tableau(scenario);
    scenario->input.intents[seat].order = (uint8_t)order;
    step(scenario);
}

int32_t scenario_hold_until(Scenario *scenario, int buttons, EventKind kind)
{
    scenario_tableau(scenario);
    int32_t before = scenario->counts[kind];
    int32_t ticks = 0;
    for (; scenario->counts[kind] == before; ticks++) {
        if (ticks == PATIENCE_TICKS)
            fail_msg("event %d never came", kind);
        scenario_hold(scenario, buttons, 1);
    }
    return ticks;
}

int32_t scenario_both_until(Scenario *scenario, int hero_buttons, int glove_buttons, EventKind kind)
{
    int32_t ticks = 0;
    for (int32_t before = scenario->counts[kind]; scenario->counts[kind] == before; ticks++) {
        if (ticks == PATIENCE_TICKS)
            fail_msg("event %d never came", kind);
        scenario_both(scenario, hero_buttons, glove_buttons, 1);
    }
    return ticks;
}

int32_t scenario_wait_for_phase(Scenario *scenario, Phase phase)
{
    int32_t ticks = 0;
    for (; scenario_tableau(scenario)->match.phase != (int32_t)phase; ticks++) {
        if (ticks > PATIENCE_TICKS)
            fail_msg("phase %d never came; it is %d", phase, scenario_tableau(scenario)->match.phase);
        scenario_wait(scenario, 1);
    }
    return ticks;
}

Tansy *scenario_tansy(Scenario *scenario)
{
    return &scenario_tableau(scenario)->tansy;
}

Run *scenario_run(Scenario *scenario)
{
    return &scenario_tableau(scenario)->run;
}

const ActorType *scenario_type(Scenario *scenario, const char *name)
{
    int32_t part = cast_find(&scenario->content->cast, name);
    assert_int_not_equal(part, NO_ACTOR_TYPE);
    return &scenario->content->cast.types[part];
}

Actor *scenario_find(Scenario *scenario, const char *name)
{
    Tableau *tableau = scenario_tableau(scenario);
    for (Actor *actor = tableau->actors; actor < tableau->actors + ACTOR_CAP; actor++)
        if (actor_active(actor) && actor_type(&scenario->rules, actor) == scenario_type(scenario, name))
            return actor;
    return NULL;
}

Actor *scenario_actor(Scenario *scenario, const char *name)
{
    Actor *actor = scenario_find(scenario, name);
    if (!actor)
        fail_msg("no %s is standing", name);
    return actor;
}

int32_t scenario_thing(Scenario *scenario, int32_t id)
{
    scenario_tableau(scenario);
    int32_t index = scenario->rules.level->thing_count - 1;
    while (index > 0 && scenario->rules.level->things[index].id != id)
        index--;
    return index;
}

int32_t scenario_count(const Scenario *scenario, EventKind kind)
{
    return scenario->counts[kind];
}

void scenario_put_tansy(Scenario *scenario, Fixed x, Fixed y)
{
    scenario_tansy(scenario)->body = (Body){.at = {x, y}};
    view_cut(&scenario->rules, scenario_tableau(scenario));
}

void scenario_put_glove(Scenario *scenario, Point at)
{
    scenario_glove(scenario, 0, 1);
    scenario_tableau(scenario)->glove.at = point_minus(at, scenario_tableau(scenario)->view);
}

Actor *scenario_step_into(Scenario *scenario, const char *name)
{
    Actor *actor = scenario_actor(scenario, name);
    scenario_put_glove(scenario, box_centre(actor_box(&scenario->rules, actor)));
    scenario_glove(scenario, BUTTON_CONTEXT, 1);
    assert_int_equal(scenario_tableau(scenario)->glove.body_id, actor->id);
    return actor;
}

void scenario_fold(Scenario *scenario, Actor *actor)
{
    Blow blow = {.kind = BLOW_SANDBAG, .damage = actor->card, .way = 1, .at = actor->body.at};
    actor_strike(&scenario->rules, scenario_tableau(scenario), actor, blow);
    assert_int_equal(actor->pose, POSE_FOLDED);
}

void scenario_cue_cork(Scenario *scenario, int32_t aim)
{
    Actor *corker = scenario_actor(scenario, "corker");
    actor_warn(&scenario->rules, scenario_tableau(scenario), corker, (Aim)aim);
}
