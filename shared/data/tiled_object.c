// One object of a Tiled map, as a thing, a room or a piece of dressing.
#include "data/level_build.h"

#include "base/words.h"
#include "data/measures.h"

#include <stdio.h>
#include <string.h>

enum { PLACE_LIMIT = 700000, TRAVEL_LIMIT = 100000, WIND_LIMIT = 900 };

const char *const ITEM_NAMES[ITEM_COUNT] = {"none", "brass-key", "tin-key", "winder", "lantern"};
static const char *const PICKUP_NAMES[PICKUP_ITEM] = {"button", "button-card", "paste", "bouquet"};
static const char *const DRIVE_NAMES[DRIVE_COUNT] = {"still", "clock", "weight", "ferry"};
static const char *const TEMPERAMENT_NAMES[TEMPERAMENT_COUNT] = {"patrol",   "echo",   "ham",
                                                                 "stickler", "claque", "boarder"};
static const char *const KIND_NAMES[THING_KIND_COUNT] = {
    [THING_START] = "start",         [THING_EXIT] = "exit",       [THING_CHALK_MARK] = "chalk-mark",
    [THING_DECK] = "deck",           [THING_CRANK] = "crank",     [THING_TRAPDOOR] = "trapdoor",
    [THING_WIND] = "wind",           [THING_SANDBAG] = "sandbag", [THING_LEVER] = "lever",
    [THING_WING_DOOR] = "wing-door", [THING_DOOR] = "door",       [THING_PROMPTER] = "prompter",
    [THING_SIGN] = "sign",           [THING_SECRET] = "secret",
};

static int32_t find_name(const char *name, const char *const *names, int32_t count)
{
    for (int32_t at = 0; at < count; at++)
        if (names[at] && strcmp(names[at], name) == 0)
            return at;
    return -1;
}

static int32_t read_choice_or_first(const Fields *fields, const char *key, const char *const *names,
                                    int count)
{
    return *fields_text_or(fields, key, "") ? fields_choice(fields, key, names, count) : 0;
}

static int32_t read_link(const Fields *properties, const char *key)
{
    return fields_int_or(properties, key, 0, INT32_MAX, 0);
}

static int32_t read_facing(const Fields *properties, int32_t otherwise)
{
    if (!fields_has(properties, "facing"))
        return otherwise;
    return 2 * fields_choice(properties, "facing", (const char *const[]){"left", "right"}, 2) - 1;
}

static Box read_box(const Fields *object, Point offset)
{
    Fixed x = measure_read(object, "x", UNIT_PIXELS, -PLACE_LIMIT, PLACE_LIMIT) + offset.x;
    Fixed y = measure_read(object, "y", UNIT_PIXELS, -PLACE_LIMIT, PLACE_LIMIT) + offset.y;
    Fixed width = measure_read_or_zero(object, "width", UNIT_PIXELS, 0, PLACE_LIMIT);
    Fixed height = measure_read_or_zero(object, "height", UNIT_PIXELS, 0, PLACE_LIMIT);
    if (fields_has(object, "gid")) // a tile object hangs from its bottom-left corner
        y -= height;
    return (Box){x, y, x + width, y + height};
}

static bool is_puppet(const Cast *cast, int32_t part)
{
    return part != NO_PART && cast->parts[part].card > 0;
}

static bool identify(const char *type, const Cast *cast, Thing *thing)
{
    int32_t kind = find_name(type, KIND_NAMES, THING_KIND_COUNT);
    int32_t pickup = find_name(type, PICKUP_NAMES, PICKUP_ITEM);
    int32_t item = find_name(type, ITEM_NAMES, ITEM_COUNT);
    int32_t part = cast_find(cast, type);
    if (kind >= 0)
        *thing = (Thing){.kind = kind};
    else if (pickup >= 0)
        *thing = (Thing){.kind = THING_PICKUP, .pickup = pickup};
    else if (item > ITEM_NONE)
        *thing = (Thing){.kind = THING_PICKUP, .pickup = PICKUP_ITEM, .item = item};
    else if (is_puppet(cast, part))
        *thing = (Thing){.kind = THING_PUPPET, .part = part};
    else
        return false;
    return true;
}

static void read_cycle(const Fields *properties, Thing *thing)
{
    thing->always = fields_flag_or(properties, "always", false);
    thing->period_ticks = fields_int_or(properties, "period", 0, TICKS_LIMIT, 0);
    thing->phase_ticks = fields_int_or(properties, "phase", 0, TICKS_LIMIT, 0);
    thing->on_ticks = fields_int_or(properties, "on", 0, thing->period_ticks, thing->period_ticks / 3);
}

static void read_deck(const Fields *properties, Thing *thing)
{
    read_cycle(properties, thing);
    thing->drive = read_choice_or_first(properties, "drive", DRIVE_NAMES, DRIVE_COUNT);
    thing->link = read_link(properties, "partner");
    if (thing->drive == DRIVE_STILL)
        return;
    thing->travel.x = measure_read_or_zero(properties, "travel_x", UNIT_PIXELS, -TRAVEL_LIMIT, TRAVEL_LIMIT);
    thing->travel.y = measure_read_or_zero(properties, "travel_y", UNIT_PIXELS, -TRAVEL_LIMIT, TRAVEL_LIMIT);
    if (thing->link == 0 && thing->period_ticks < 2)
        fields_refuse(properties, "period", TR("a moving deck needs one of at least 2 ticks"));
}

static void read_temperament(const Fields *properties, Thing *thing)
{
    thing->temperament =
        read_choice_or_first(properties, "temperament", TEMPERAMENT_NAMES, TEMPERAMENT_COUNT);
    thing->link = read_link(properties, "crank");
    if (thing->link != 0 && !fields_has(properties, "temperament"))
        thing->temperament = TEMPERAMENT_BOARDER;
    if (thing->temperament == TEMPERAMENT_BOARDER && thing->link == 0)
        fields_refuse(properties, "crank", TR("a boarder needs a link to one"));
}

static int32_t read_sends(const Fields *properties, const Cast *cast)
{
    int32_t sends = 0;
    const char *rest = fields_text_or(properties, "sends", cast->names[cast->called]);
    for (rest += strspn(rest, ", "); *rest; rest += strspn(rest, ", ")) {
        char name[NAME_SIZE + 1];
        size_t length = strcspn(rest, ", ");
        snprintf(name, sizeof name, "%.*s", (int)(length < NAME_SIZE ? length : NAME_SIZE), rest);
        rest += length;
        int32_t part = cast_find(cast, name);
        if (is_puppet(cast, part) && !cast->parts[part].boss)
            sends |= 1 << part;
        else
            fields_refuse(properties, "sends", TR("\"%s\" is no puppet that a wing door can send"), name);
    }
    return sends;
}

static void read_wing_door(const Fields *properties, const Cast *cast, Thing *thing)
{
    read_cycle(properties, thing);
    read_temperament(properties, thing);
    thing->sends = read_sends(properties, cast);
    thing->cap = fields_int_or(properties, "cap", 1, 16, 2);
    thing->paying = fields_int_or(properties, "paying", 0, 1000, 3);
    thing->flown = fields_flag_or(properties, "flown", false);
}

static void read_wind(const Fields *properties, Thing *thing)
{
    read_cycle(properties, thing);
    thing->travel.x = measure_read_or_zero(properties, "speed_x", UNIT_SPEED, -WIND_LIMIT, WIND_LIMIT);
    thing->travel.y = measure_read_or_zero(properties, "speed_y", UNIT_SPEED, -WIND_LIMIT, WIND_LIMIT);
    thing->facing = read_facing(properties, thing->travel.x > 0 ? 1 : -1);
}

static void read_particulars(const Fields *properties, const Cast *cast, Thing *thing)
{
    thing->carrier = read_link(properties, "rides");
    thing->second_house_only = fields_flag_or(properties, "second_house", false);
    bool faces_tansy = thing->kind == THING_PUPPET || thing->kind == THING_WING_DOOR;
    thing->facing = read_facing(properties, faces_tansy ? -1 : 1);
    switch (thing->kind) {
    case THING_PUPPET:
        read_temperament(properties, thing);
        break;
    case THING_PICKUP:
        thing->link = thing->pickup == PICKUP_ITEM ? read_link(properties, "bearer") : 0;
        break;
    case THING_DECK:
        read_deck(properties, thing);
        break;
    case THING_TRAPDOOR:
    case THING_SANDBAG:
        read_cycle(properties, thing);
        break;
    case THING_WIND:
        read_wind(properties, thing);
        break;
    case THING_LEVER:
        thing->link = fields_int(properties, "pulls", 1, INT32_MAX);
        break;
    case THING_WING_DOOR:
        read_wing_door(properties, cast, thing);
        break;
    case THING_DOOR:
        thing->link = fields_int(properties, "to", 1, INT32_MAX);
        thing->item = read_choice_or_first(properties, "needs", ITEM_NAMES, ITEM_COUNT);
        break;
    default:
        break;
    }
}

static void add_thing(const Fields *object, const Fields *properties, Box box, const Cast *cast, Level *level)
{
    Thing thing = {0};
    if (!identify(tiled_type(object), cast, &thing))
        fields_refuse(object, "type", TR("\"%.40s\" is no puppet or thing of this game"), tiled_type(object));
    else if (thing.kind == THING_START && level->things[0].id != 0)
        fields_refuse(object, "type", TR("the stage already has a start"));
    else if (thing.kind != THING_START && level->thing_count == THING_CAP)
        fields_refuse(object, "type", TR("is past the limit of %d objects"), THING_CAP);
    thing.id = fields_int(object, "id", 1, INT32_MAX);
    thing.box = box;
    read_particulars(properties, cast, &thing);
    if (!fields_ok(object))
        return;
    int32_t index = thing.kind == THING_START ? 0 : level->thing_count++;
    level->things[index] = thing;
    level->words[index] = tiled_words(properties, "title", "text");
}

static void add_room(const Fields *object, const Fields *properties, Box box, Level *level)
{
    if (level->room_count == ROOM_CAP) {
        fields_refuse(object, "type", TR("is past the limit of %d rooms"), ROOM_CAP);
        return;
    }
    if (box.right - box.left < VIEW_WIDTH || box.bottom - box.top < VIEW_HEIGHT)
        fields_refuse(object, "width", TR("a room must be at least 1280 by 720 pixels"));
    if (box.left < 0 || box.top < 0 || box.right > level->width * TILE || box.bottom > level->height * TILE)
        fields_refuse(object, "x", TR("a room must lie inside the map"));
    Room *room = &level->rooms[level->room_count++];
    room->box = box;
    tiled_read_set(properties, room);
}

void tiled_read_object(const Fields *layer, json_t *entry, Point offset, const Cast *cast, Level *level)
{
    long long id = json_integer_value(json_object_get(entry, "id"));
    Fields object = fields_of(entry, layer->error, "%s: object %lld", layer->place, id);
    Fields properties = fields_of(tiled_properties(&object), layer->error, "%s", object.place);
    Box box = read_box(&object, offset);
    const char *type = tiled_type(&object);
    if (strcmp(type, "room") == 0) {
        add_room(&object, &properties, box, level);
    } else if (strcmp(type, "dressing") == 0) {
        Dressing *dressing = &level->dressing[level->dressing_count++];
        *dressing = (Dressing){.feet = box_feet(box), .facing = read_facing(&properties, 1)};
        fields_name(&object, "name", dressing->name, sizeof dressing->name);
    } else {
        add_thing(&object, &properties, box, cast, level);
    }
    json_decref(properties.object);
}
