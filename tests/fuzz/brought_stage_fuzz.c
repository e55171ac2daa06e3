// Whatever stage a server accepts from a player can be played, in any mode, with no assert failing and with
// snapshots that a client accepts.
//
// An input that begins with '{' is the stage's text. Any other is a recipe, since damaged text seldom makes
// a stage that is both new and playable: a seed, and then a few bytes for each block of tiles or object.
#include "fuzz.h"

#include "content/catalogue.h"
#include "content/stage_limits.h"
#include "game/show.h"
#include "net/snapshot_delta.h"
#include "net/snapshot_validation.h"
#include "support/stage_maker.h"

#include <assert.h>
#include <string.h>

enum { TICKS = 900, SNAPSHOT_EVERY = 15, COLUMNS = 48, ROWS = 24, FLOOR_ROW = ROWS - 4 };
enum { STEP_CAP = 120, RECIPE_SEEDS = 24, HUGE_SIDE = 700000 };

typedef struct {
    uint8_t what, x, y, width, height, seed;
} Step;

static Content *content;
static Catalogue catalogue;
static Schema schema;

void fuzz_prepare(Seeds *seeds)
{
    content = content_load(&(Error){0});
    assert(content);
    catalogue_fill(&catalogue, &content->cast);
    schema_build(&schema, NULL);
    const Level *small[] = {content_find(content, "flat-iron"), content->duel_stages[0]};
    for (int at = 0; at < COUNT_OF(small); at++)
        seeds_add(seeds, small[at]->source.bytes, small[at]->source.size);
    Random random = {1};
    for (size_t count = 1; count <= RECIPE_SEEDS; count++) {
        uint8_t recipe[STEP_CAP * sizeof(Step)];
        for (size_t at = 0; at < sizeof recipe; at++)
            recipe[at] = (uint8_t)random_next(&random);
        seeds_add(seeds, recipe, sizeof recipe * count / RECIPE_SEEDS);
    }
}

// Often one of its ends, or near zero, where most values are of use.
static int32_t pick_number(Random *random, const Property *property)
{
    switch (random_below(random, 6)) {
    case 0:
        return property->low;
    case 1:
        return property->high;
    case 2:
        return clamp_i32(random_between(random, -2, 2), property->low, property->high);
    default:
        return random_between(random, clamp_i32(-400, property->low, property->high),
                              min_i32(property->high, max_i32(property->low, 0) + 900));
    }
}

static int32_t pick_link(Random *random, const json_t *map, const Property *property)
{
    const json_t *objects = maker_objects(map);
    size_t count = json_array_size(objects);
    for (size_t at = random_next(random) % count, tried = 0; tried < count; tried++, at = (at + 1) % count) {
        const json_t *object = json_array_get(objects, at);
        const ObjectType *type =
            catalogue_find(&catalogue, json_string_value(json_object_get(object, "type")));
        if (type->kind < THING_KIND_COUNT && property->links_to(type->kind))
            return maker_object_id(object);
    }
    return 0;
}

static void set_at_random(Random *random, const json_t *map, json_t *owner, PropertyId id)
{
    const Property *property = property_info(id);
    json_t *value = NULL;
    if (property->kind == VALUE_FLAG)
        value = json_boolean(random_chance(random, 500));
    else if (property->kind == VALUE_WHOLE || property->kind == VALUE_NUMBER)
        value = json_integer(pick_number(random, property));
    else if (property->kind == VALUE_CHOICE)
        value = json_string(property->choices[random_below(random, property->choice_count)]);
    else if (property->kind == VALUE_LINK)
        value = json_integer(pick_link(random, map, property));
    else if (property->kind == VALUE_PUPPETS)
        value = json_string(content->cast.names[random_below(random, content->cast.count)]);
    if (value)
        maker_set_property(owner, property->name, value);
}

static void add_object(json_t *map, const ObjectType *type, Step step)
{
    Random random = {step.seed | (uint32_t)step.x << 8};
    Point feet = {step.x * COLUMNS * TILE_PIXELS / 256, min_i32(step.y / 6 + 1, FLOOR_ROW) * TILE_PIXELS};
    Point size = {type->width, type->height};
    if (step.width >= 192)
        size.x = (step.width - 192) * (step.width - 192);
    if (step.height >= 208)
        size.y = (step.height - 208) * (step.height - 208);
    // As large as a map may say, round the same middle.
    if (step.width >= 252)
        size.x = HUGE_SIDE;
    if (step.height >= 252) {
        size.y = HUGE_SIDE;
        feet.y += HUGE_SIDE / 2;
    }
    json_t *object = maker_add_object(map, type->name, feet, size);
    for (int32_t at = 0; at < type->property_count; at++) {
        PropertyId id = type->properties[at];
        bool rare = id == PROPERTY_RIDES || id == PROPERTY_SECOND_HOUSE || id == PROPERTY_CRANK;
        if (property_info(id)->required || random_chance(&random, rare ? 150 : 600))
            set_at_random(&random, map, object, id);
    }
}

static void take_step(json_t *map, Step step)
{
    int32_t what = step.what % (catalogue.count + TILE_KIND_COUNT);
    Point corner = {step.x % COLUMNS, step.y % ROWS};
    if (what < catalogue.count)
        add_object(map, &catalogue.types[what], step);
    else
        maker_paint(map,
                    (Box){corner.x, corner.y, corner.x + 1 + step.width % 8, corner.y + 1 + step.height % 5},
                    (Tile)(what - catalogue.count));
}

static Blob follow_recipe(const uint8_t *bytes, size_t size, Random *random)
{
    json_t *map = stage_document_blank(COLUMNS, ROWS);
    for (PropertyId id = PROPERTY_FIRST_OF_MAP; id < PROPERTY_COUNT; id++)
        if (random_chance(random, 200))
            set_at_random(random, map, map, id);
    if (random_chance(random, 400))
        maker_set_property(
            maker_add_object(map, "set-piece", (Point){660, FLOOR_ROW * TILE_PIXELS}, (Point){1120, 480}),
            "ends_stage", json_boolean(random_chance(random, 700)));
    for (size_t at = 0; at < size / sizeof(Step) && at < STEP_CAP; at++) {
        Step step;
        memcpy(&step, bytes + at * sizeof step, sizeof step);
        take_step(map, step);
    }
    maker_paint(map, (Box){4, FLOOR_ROW - 3, 7, FLOOR_ROW}, TILE_EMPTY); // round the start
    maker_drop_faulty_objects(map, &content->cast);
    Blob text = maker_text(map);
    json_decref(map);
    return text;
}

static Intent mash(Random *random, Intent before)
{
    static const Order ORDERS[] = {ORDER_PASS_SCENE, ORDER_PICK_FIRST, ORDER_AGAIN};
    uint16_t held = before.held;
    if (random_chance(random, 80))
        held = (uint16_t)(random_next(random) & (random_next(random) | BUTTON_RIGHT) & BUTTON_ALL);
    return (Intent){.held = held,
                    .pressed = held & (uint16_t)~before.held,
                    .order = random_chance(random, 60) ? ORDERS[random_below(random, COUNT_OF(ORDERS))]
                                                       : ORDER_NONE,
                    .lag_ticks = (uint8_t)random_below(random, 12)};
}

static void expect_sendable(const Show *show)
{
    Packet packet;
    snapshot_write(&packet, &schema, &(SnapshotHeader){0}, NULL, (Omissions){0}, &show->stage.tableau);
    assert(packet.size > 0 && tableau_is_valid(&schema, &show->playlist, &show->stage.tableau));
}

static void play(const Level *level, Random *random)
{
    static Show show;
    Playlist playlist;
    content_playlist(content, level, &playlist);
    MatchSetup setup = {.seed = random_next(random), .second_house = random_chance(random, 300)};
    setup.duel = level_duel_piece(level) != NO_THING && random_chance(random, 600);
    setup.double_bill = !setup.duel && random_chance(random, 200);
    show_open(&show, &playlist, &setup);
    ShowInput input = {.present = {true, setup.duel || setup.double_bill || random_chance(random, 700)}};
    for (int32_t tick = 0; tick < TICKS; tick++) {
        for (int seat = 0; seat < SEAT_COUNT; seat++) {
            input.intents[seat] = mash(random, input.intents[seat]);
            input.intents[seat].control = (uint8_t)show.stage.tableau.glove.control;
        }
        show_step(&show, &input);
        if (tick % SNAPSHOT_EVERY == 0)
            expect_sendable(&show);
    }
}

void fuzz_one(const uint8_t *bytes, size_t size)
{
    Random random = {0};
    if (size < sizeof random.state)
        return;
    memcpy(&random.state, bytes, sizeof random.state);
    Blob text = {0};
    if (bytes[0] == '{')
        blob_copy((const char *)bytes, size, &text, &(Error){0});
    else
        text = follow_recipe(bytes + sizeof random.state, size - sizeof random.state, &random);
    StageVerdict verdict;
    Level *level = stage_load_within_limits(&text, &content->cast, &verdict);
    assert(!level == (verdict != STAGE_WITHIN_LIMITS));
    if (level) {
        // A guest loads it with no limits, and must get the same stage.
        Level *fetched = level_parse("stage", text.bytes, text.size, &content->cast, &(Error){0});
        assert(fetched && fetched->hash == level->hash && fetched->edition == level->edition);
        level_destroy(fetched);
        level->scene[0] = '\0';
        play(level, &random);
    }
    level_destroy(level);
    blob_free(&text);
}
