#include "support/scene.h"

#include "sim/actor.h"
#include "sim/view.h"

#include <stdio.h>
#include <stdlib.h>

enum { ROWS = 18, LEAST_COLUMNS = 32, PATIENCE_TICKS = 30 * TICKS_PER_SECOND };

Scene *scene_of_show(void **state)
{
    scene_strike(state);
    Scene *scene = *state = calloc(1, sizeof *scene);
    Error error;
    // Loading every stage again for each scene would take most of the tests' time.
    static Content *shipped;
    if (!shipped)
        shipped = content_load(&error);
    scene->content = shipped ? content_branch(shipped, 0, &error) : NULL;
    if (!scene->content)
        fail_msg("%s", error.text);
    scene->tuning = &scene->content->tuning;
    scene->input.present[0] = true;
    return scene;
}

int scene_strike(void **state)
{
    Scene *scene = *state;
    if (scene) {
        content_destroy(scene->content);
        json_decref(scene->map);
        free(scene);
    }
    *state = NULL;
    return 0;
}

static json_t *layer_field(const Scene *scene, size_t layer, const char *key)
{
    return json_object_get(json_array_get(json_object_get(scene->map, "layers"), layer), key);
}

int32_t scene_add(Scene *scene, const char *type, int column, int row, int width, int height,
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
    assert_false(scene->opened);

    json_t *list = json_array();
    const char *name;
    json_t *value;
    json_object_foreach (given, name, value)
        json_array_append_new(list, json_pack("{s:s,s:O}", "name", name, "value", value));
    json_decref(given);
    json_t *objects = layer_field(scene, 1, "objects");
    int32_t id = (int32_t)json_array_size(objects) + 1;
    json_array_append_new(objects,
                          json_pack("{s:i,s:s,s:i,s:i,s:i,s:i,s:o}", "id", id, "type", type, "x",
                                    column * TILE_PIXELS, "y", row * TILE_PIXELS, "width",
                                    width * TILE_PIXELS, "height", height * TILE_PIXELS, "properties", list));
    return id;
}

static void draw_cell(Scene *scene, char letter, int column, int row)
{
    static const char tiles[] = ".#=~";
    static const char letters[] = "TxEpKCVHMmb";
    static const char *const types[] = {"start",   "chalk-mark", "exit",      "paste", "clacker", "corker",
                                        "veteran", "hobbyhorse", "metronome", "moth",  "bobbin"};
    const char *tile = strchr(tiles, letter);
    json_array_append_new(layer_field(scene, 0, "data"), json_integer(tile ? tile - tiles : 0));
    if (strchr(letters, letter))
        scene_add(scene, types[strchr(letters, letter) - letters], column, row, 1, 1, "{}");
}

Scene *scene_draw(void **state, const char *const *rows)
{
    Scene *scene = scene_of_show(state);
    int count = 0;
    int width = LEAST_COLUMNS;
    for (; rows[count]; count++)
        width = max_i32(width, (int)strlen(rows[count]));
    scene->map = json_pack(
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
            draw_cell(scene, *(column < length ? &line[column] : filler), column, row);
    }
    return scene;
}

char *scene_map_text(const Scene *scene)
{
    return json_dumps(scene->map, 0);
}

static void step(Scene *scene)
{
    const Events *events = &scene->show.stage.tableau.events;
    int32_t seen = events->count;
    scene->input.intents[0].control = scene->input.intents[1].control =
        (uint8_t)scene->show.stage.tableau.glove.control;
    show_step(&scene->show, &scene->input);
    scene->rules = show_rules(&scene->show);
    for (seen = max_i32(seen, events->count - EVENT_CAP); seen < events->count; seen++) {
        Event event = events->ring[seen % EVENT_CAP];
        scene->counts[event.kind]++;
        scene->latest[event.kind] = event;
    }
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        scene->input.intents[seat].pressed = 0;
        scene->input.intents[seat].order = ORDER_NONE;
    }
}

Tableau *scene_tableau(Scene *scene)
{
    if (scene->opened)
        return &scene->show.stage.tableau;
    scene->opened = true;
    Programme programme = scene->content->show;
    if (scene->map) {
        Error error;
        char *text = scene_map_text(scene);
        Level *level = level_parse("scene.tmj", text, strlen(text), &scene->content->cast, &error);
        free(text);
        if (!level || !content_adopt(scene->content, level, &error))
            fail_msg("%s", error.text);
        content_programme(scene->content, level, &programme);
    }
    show_open(&scene->show, &programme, &scene->billing);
    step(scene);
    return &scene->show.stage.tableau;
}

static void hold(Scene *scene, int seat, int buttons, int32_t ticks)
{
    scene_tableau(scene);
    Intent *intent = &scene->input.intents[seat];
    intent->pressed = (uint16_t)(buttons & ~intent->held);
    intent->held = (uint16_t)buttons;
    scene->input.intents[1 - seat].held = 0;
    while (ticks-- > 0)
        step(scene);
}

void scene_hold(Scene *scene, int buttons, int32_t ticks)
{
    hold(scene, 0, buttons, ticks);
}

void scene_glove(Scene *scene, int buttons, int32_t ticks)
{
    scene->input.present[1] = true;
    hold(scene, 1, buttons, ticks);
}

void scene_wait(Scene *scene, int32_t ticks)
{
    hold(scene, 0, 0, ticks);
}

void scene_order(Scene *scene, int32_t seat, Order order)
{
    scene_tableau(scene);
    scene->input.intents[seat].order = (uint8_t)order;
    step(scene);
}

int32_t scene_hold_until(Scene *scene, int buttons, EventKind kind)
{
    scene_tableau(scene);
    int32_t before = scene->counts[kind];
    int32_t ticks = 0;
    for (; scene->counts[kind] == before; ticks++) {
        if (ticks == PATIENCE_TICKS)
            fail_msg("event %d never came", kind);
        scene_hold(scene, buttons, 1);
    }
    return ticks;
}

int32_t scene_wait_for_phase(Scene *scene, Phase phase)
{
    int32_t ticks = 0;
    for (; scene_tableau(scene)->bill.phase != (int32_t)phase; ticks++) {
        if (ticks > PATIENCE_TICKS)
            fail_msg("phase %d never came; it is %d", phase, scene_tableau(scene)->bill.phase);
        scene_wait(scene, 1);
    }
    return ticks;
}

Tansy *scene_tansy(Scene *scene)
{
    return &scene_tableau(scene)->tansy;
}

Run *scene_run(Scene *scene)
{
    return &scene_tableau(scene)->run;
}

const Part *scene_part(Scene *scene, const char *name)
{
    int32_t part = cast_find(&scene->content->cast, name);
    assert_int_not_equal(part, NO_PART);
    return &scene->content->cast.parts[part];
}

Actor *scene_find(Scene *scene, const char *name)
{
    Tableau *tableau = scene_tableau(scene);
    for (Actor *actor = tableau->actors; actor < tableau->actors + ACTOR_CAP; actor++)
        if (actor_standing(actor) && actor_part(&scene->rules, actor) == scene_part(scene, name))
            return actor;
    return NULL;
}

Actor *scene_actor(Scene *scene, const char *name)
{
    Actor *actor = scene_find(scene, name);
    if (!actor)
        fail_msg("no %s is standing", name);
    return actor;
}

int32_t scene_thing(Scene *scene, int32_t id)
{
    scene_tableau(scene);
    int32_t index = scene->rules.level->thing_count - 1;
    while (index > 0 && scene->rules.level->things[index].id != id)
        index--;
    return index;
}

int32_t scene_count(const Scene *scene, EventKind kind)
{
    return scene->counts[kind];
}

void scene_put_tansy(Scene *scene, Fixed x, Fixed y)
{
    scene_tansy(scene)->body = (Body){.at = {x, y}};
    view_cut(&scene->rules, scene_tableau(scene));
}

void scene_put_glove(Scene *scene, Point at)
{
    scene_glove(scene, 0, 1);
    scene_tableau(scene)->glove.at = point_minus(at, scene_tableau(scene)->view);
}

void scene_cue_cork(Scene *scene, int32_t aim)
{
    Actor *corker = scene_actor(scene, "corker");
    actor_warn(&scene->rules, scene_tableau(scene), corker, (Aim)aim);
}
