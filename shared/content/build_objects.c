// Turns a map's objects into things, rooms and dressing, and then resolves the links between them.
#include "content/stage_builder.h"

#include "sim/behaviour.h"
#include "sim/machinery.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { POSITION_LIMIT = 700000 };

static int32_t read_facing(StageBuilder *builder, const json_t *object, int32_t otherwise)
{
    return property_int_or(builder, object, PROPERTY_FACING, otherwise > 0) ? 1 : -1;
}

static Fixed to_fixed(double pixels)
{
    return (Fixed)round(pixels * FIXED_ONE);
}

static Fixed to_whole_pixel(double pixels)
{
    return (Fixed)floor(pixels + 0.5) * FIXED_ONE;
}

// In the document's own coordinates.
static bool read_box(StageBuilder *builder, const TiledLayer *layer, const Fields *object, Box *box)
{
    double x = fields_number(object, "x", -POSITION_LIMIT, POSITION_LIMIT);
    double y = fields_number(object, "y", -POSITION_LIMIT, POSITION_LIMIT);
    Fixed width = to_fixed(fields_number_or(object, "width", 0, POSITION_LIMIT, 0));
    Fixed height = to_fixed(fields_number_or(object, "height", 0, POSITION_LIMIT, 0));
    if (fabs(layer->x) > POSITION_LIMIT || fabs(layer->y) > POSITION_LIMIT)
        fields_refuse(object, "x", TR("its layer's offset is past the limit of %d pixels"), POSITION_LIMIT);
    if (!builder_collect_error(builder))
        return false;
    if (builder->is_version_1) {
        Point corner = {to_fixed(x) + to_fixed(layer->x),
                        to_fixed(y) + to_fixed(layer->y) - (fields_has(object, "gid") ? height : 0)};
        *box = (Box){corner.x, corner.y, corner.x + width, corner.y + height};
        return true;
    }
    // TMX keeps only six digits, so fractions of a pixel would not survive a change of format.
    Extent exact =
        extent_moved(tiled_object_extent(&builder->index, object->object, false), layer->x, layer->y);
    *box = (Box){to_whole_pixel(exact.left), to_whole_pixel(exact.top), to_whole_pixel(exact.right),
                 to_whole_pixel(exact.bottom)};
    return true;
}

static void check_shape(StageBuilder *builder, const json_t *object)
{
    if (fmod(tiled_number(object, "rotation"), 360) != 0)
        builder_add_problem(builder, TR("rotation: a rotated object cannot be played"));
    if (json_object_get(object, "polygon") || json_object_get(object, "polyline"))
        builder_add_problem(builder, TR("a polygon or a polyline cannot be played; use a rectangle"));
}

static void read_timer(StageBuilder *builder, const json_t *object, Thing *thing)
{
    thing->always = property_int(builder, object, PROPERTY_ALWAYS);
    thing->period_ticks = property_int(builder, object, PROPERTY_PERIOD);
    thing->phase_ticks = property_int(builder, object, PROPERTY_PHASE);
    thing->on_ticks = property_int_or(builder, object, PROPERTY_ON, thing->period_ticks / 3);
    if (thing->on_ticks > thing->period_ticks)
        builder_add_problem(builder, TR("on: must be no longer than the period, which is %d"),
                            thing->period_ticks);
}

static void read_travel(StageBuilder *builder, const json_t *object, const ObjectType *type, Thing *thing)
{
    if (object_type_has(type, PROPERTY_DRIVE)) {
        thing->drive = property_int(builder, object, PROPERTY_DRIVE);
        if (thing->drive == DRIVE_STILL)
            return;
    }
    thing->travel.x = property_measure(builder, object, PROPERTY_TRAVEL_X, UNIT_PIXELS);
    thing->travel.y = property_measure(builder, object, PROPERTY_TRAVEL_Y, UNIT_PIXELS);
}

static void read_temperament(StageBuilder *builder, const json_t *object, const ObjectType *type,
                             Thing *thing)
{
    thing->link = property_int(builder, object, PROPERTY_CRANK);
    // In version 1, a blank temperament kept it on patrol.
    const char *given = json_string_value(tiled_property(object, property_info(PROPERTY_TEMPERAMENT)->name));
    bool boards = thing->link != 0 && !(builder->is_version_1 && given && !*given);
    int32_t usual = boards ? TEMPERAMENT_BOARDER : thing->wave ? TEMPERAMENT_HUNTER : TEMPERAMENT_PATROL;
    thing->temperament = property_int_or(builder, object, PROPERTY_TEMPERAMENT, usual);
    if (thing->temperament == TEMPERAMENT_BOARDER && thing->link == 0)
        builder_add_problem(builder, TR("crank: a boarder needs a link to one"));
    if (object_type_has(type, PROPERTY_SPEED))
        thing->haste_percent = property_of_version_2(builder, object, PROPERTY_SPEED, 100) - 100;
}

static ActorTypeSet read_spawn_types(StageBuilder *builder, const json_t *object)
{
    const Cast *cast = builder->cast;
    ActorTypeSet types = 0;
    const char *rest = property_text(builder, object, PROPERTY_SENDS, cast->names[cast->called]);
    for (rest += strspn(rest, ", "); *rest && builder_should_continue(builder); rest += strspn(rest, ", ")) {
        char name[NAME_SIZE + 1] = "";
        size_t length = strcspn(rest, ", ");
        memcpy(name, rest, length < NAME_SIZE ? length : NAME_SIZE);
        rest += length;
        int32_t type = cast_find(cast, name);
        if (type != NO_ACTOR_TYPE && actor_type_is_spawnable(&cast->types[type]))
            types |= actor_type_bit(type);
        else
            builder_add_problem(builder, TR("sends: \"%s\" is not a puppet that can be spawned"), name);
    }
    return types;
}

// The first release had this kind of thing, and no machine had settings then.
static bool predates_settings(const Thing *thing)
{
    return thing->kind < THING_SET_PIECE;
}

// The member that a property is simply copied to, or NULL.
static int32_t *member_for(Thing *thing, PropertyId id)
{
    if (id >= PROPERTY_FIRST_SETTING)
        return &thing->settings[id - property_of_setting(thing->kind, 0)];
    switch (id) {
    case PROPERTY_BEARER:
    case PROPERTY_PARTNER:
    case PROPERTY_PULLS:
    case PROPERTY_TO:
        return &thing->link;
    case PROPERTY_NEEDS:
        return &thing->item;
    case PROPERTY_CAP:
        return &thing->cap;
    case PROPERTY_PAYING:
        return &thing->paying;
    case PROPERTY_FLOWN:
        return &thing->flown;
    case PROPERTY_ENDS_STAGE:
        return &thing->ends_stage;
    default:
        return NULL;
    }
}

// Released stages' hashes cover some properties that their types do not offer: the whole timer of a type that
// has part of one, and any puppet's temperament. So those are still read.
static void read_properties(StageBuilder *builder, const json_t *object, const ObjectType *type, Thing *thing)
{
    int32_t facing = type->faces_left ? -1 : 1;
    if (object_type_has(type, PROPERTY_PERIOD) || object_type_has(type, PROPERTY_ALWAYS))
        read_timer(builder, object, thing);
    if (builder->has_set_piece && object_type_has(type, PROPERTY_WAVE))
        thing->wave = property_of_version_2(builder, object, PROPERTY_WAVE, 0);
    if (builder->has_set_piece && object_type_has(type, PROPERTY_SPARE))
        thing->spare = property_of_version_2(builder, object, PROPERTY_SPARE, 0);
    if (thing->kind == THING_PUPPET || object_type_has(type, PROPERTY_TEMPERAMENT))
        read_temperament(builder, object, type, thing);
    builder->forgiving = true;
    if (object_type_has(type, PROPERTY_NEXT_MARK) && thing->link == 0)
        thing->link = property_of_version_2(builder, object, PROPERTY_NEXT_MARK, 0);
    builder->forgiving = false;
    if (object_type_has(type, PROPERTY_TRAVEL_X) || object_type_has(type, PROPERTY_TRAVEL_Y))
        read_travel(builder, object, type, thing);
    if (object_type_has(type, PROPERTY_SPEED_X)) {
        thing->travel.x = property_measure(builder, object, PROPERTY_SPEED_X, UNIT_SPEED);
        facing = thing->travel.x > 0 ? 1 : -1;
    }
    if (object_type_has(type, PROPERTY_SPEED_Y))
        thing->travel.y = property_measure(builder, object, PROPERTY_SPEED_Y, UNIT_SPEED);
    if (object_type_has(type, PROPERTY_SENDS))
        thing_set_spawn_types(thing, read_spawn_types(builder, object));
    for (int32_t at = 0; at < type->property_count; at++) {
        int32_t *member = member_for(thing, type->properties[at]);
        builder->forgiving = type->properties[at] >= PROPERTY_FIRST_SETTING && predates_settings(thing);
        if (member)
            *member = property_int(builder, object, type->properties[at]);
    }
    builder->forgiving = false;
    const MachineCode *machine = machine_of(thing->kind);
    const char *error = machine->check ? machine->check(thing) : NULL;
    if (error)
        builder_add_problem(builder, "%s", TR(error));
    thing->facing = read_facing(builder, object, facing);
    thing->carrier = property_int(builder, object, PROPERTY_RIDES);
    thing->second_house_only = property_int(builder, object, PROPERTY_SECOND_HOUSE);
}

static void read_former_marks(StageBuilder *builder, const json_t *object, int32_t successor)
{
    Level *level = builder->level;
    const char *rest = builder->is_version_1 ? "" : property_text(builder, object, PROPERTY_REPLACES, "");
    for (rest += strspn(rest, ", "); *rest; rest += strspn(rest, ", ")) {
        char *end;
        long long id = strtoll(rest, &end, 10);
        if (id < 1 || id > INT32_MAX) {
            builder_add_problem(builder, TR("replaces: must be ids, separated by commas"));
            return;
        }
        if (level->former_mark_count == FORMER_MARK_CAP) {
            builder_add_problem(builder, TR("replaces: is past the limit of %d ids"), FORMER_MARK_CAP);
            return;
        }
        level->former_marks[level->former_mark_count++] = (FormerMark){(int32_t)id, successor};
        rest = end;
    }
}

static void add_thing(StageBuilder *builder, const Fields *object, const ObjectType *type, Box box)
{
    Level *level = builder->level;
    if (type->kind == THING_START && level->things[0].id != 0) {
        builder_add_problem(builder, TR("type: the stage already has a start"));
        return;
    }
    if (type->kind != THING_START && level->thing_count == THING_CAP) {
        builder_add_problem(builder, TR("type: is past the limit of %d objects"), THING_CAP);
        return;
    }
    Thing thing = {.kind = type->kind,
                   .box = box,
                   .actor_type = type->actor_type,
                   .pickup = type->pickup,
                   .item = type->item};
    thing.id = fields_int(object, "id", 1, INT32_MAX);
    if (!builder_collect_error(builder))
        return;
    read_properties(builder, object->object, type, &thing);
    int32_t index = thing.kind == THING_START ? 0 : level->thing_count++;
    level->things[index] = thing;
    level->texts[index] = property_title_and_text(builder, object->object, PROPERTY_TITLE, PROPERTY_TEXT);
    builder->forgiving = true;
    if (object_type_has(type, PROPERTY_REPLACES))
        read_former_marks(builder, object->object, index);
    builder->forgiving = false;
}

static void add_room(StageBuilder *builder, const json_t *object, Box box)
{
    Level *level = builder->level;
    if (level->room_count == ROOM_CAP) {
        builder_add_problem(builder, TR("type: is past the limit of %d rooms"), ROOM_CAP);
        return;
    }
    if (box.right - box.left < VIEW_WIDTH || box.bottom - box.top < VIEW_HEIGHT)
        builder_add_problem(builder, TR("width: a room must be at least 1280 by 720 pixels"));
    if (box.left < 0 || box.top < 0 || box.right > level->width * TILE || box.bottom > level->height * TILE)
        builder_add_problem(builder, TR("x: a room must lie inside the map"));
    Room *room = &level->rooms[level->room_count++];
    *room = builder->default_room;
    room->box = box;
    room->dark = property_int_or(builder, object, PROPERTY_ROOM_DARK, room->dark);
    property_asset(builder, object, PROPERTY_ROOM_SET, room->set);
}

static void add_dressing(StageBuilder *builder, const Fields *object, Box box)
{
    Dressing piece = {.feet = box_feet(box), .facing = read_facing(builder, object->object, 1)};
    fields_name(object, "name", piece.name, sizeof piece.name);
    if (!builder_collect_error(builder))
        return;
    builder_check_asset(builder, ASSET_DRESSING, "name", piece.name);
    builder->level->dressing[builder->level->dressing_count++] = piece;
}

void build_object(StageBuilder *builder, const TiledLayer *layer, json_t *entry)
{
    // Text with no type is the author's own note.
    if (json_object_get(entry, "text") && !*tiled_type(entry))
        return;
    double id = tiled_number(entry, "id");
    builder->location = (Problem){.object_id = id >= 1 && id <= INT32_MAX ? (int32_t)id : 0};
    snprintf(builder->location.where, sizeof builder->location.where, "layer \"%.40s\": object %d",
             tiled_text(layer->json, "name"), builder->location.object_id);
    Fields object = builder_fields(builder, entry);
    Box box;
    if (!read_box(builder, layer, &object, &box))
        return;
    builder->location.placed = true;
    builder->location.x = fixed_to_pixels(box_feet(box).x);
    builder->location.y = fixed_to_pixels(box_feet(box).y);
    box = box_moved(box, point_minus((Point){0}, builder->level->origin));

    const ObjectType *type = catalogue_find(&builder->catalogue, tiled_type(entry));
    if (!type) {
        builder_add_problem(builder, TR("type: \"%.40s\" is not an object type of this game"),
                            tiled_type(entry));
        return;
    }
    builder->lacks_a_boss |=
        object_type_has(type, PROPERTY_NEXT_MARK) && strcmp(type->name, tiled_type(entry)) != 0;
    properties_check_list(builder, entry);
    if (!builder->is_version_1)
        check_shape(builder, entry);
    if (type->kind == OBJECT_ROOM)
        add_room(builder, entry, box);
    else if (type->kind == OBJECT_DRESSING)
        add_dressing(builder, &object, box);
    else
        add_thing(builder, &object, type, box);
}

// Links, and the checks that need the whole stage.

enum { CARRIER_DEPTH_LIMIT = 3 };
// The space that Tansy needs wherever she spawns.
enum { ENTRANCE_WIDTH = TILE - PX(2), ENTRANCE_HEIGHT = 2 * TILE + PX(10) };

typedef struct {
    int32_t id, index;
} IdEntry;

static int by_id(const void *first, const void *second)
{
    return sign_i32(((const IdEntry *)first)->id - ((const IdEntry *)second)->id);
}

static int by_id_then_index(const void *first, const void *second)
{
    int order = by_id(first, second);
    return order ? order : sign_i32(((const IdEntry *)first)->index - ((const IdEntry *)second)->index);
}

// Turns a map id into an index, or into NO_THING if it names nothing that the property may link to.
static bool resolve(const Level *level, const IdEntry *entries, int32_t *link, PropertyId property)
{
    if (*link == 0)
        return true;
    const IdEntry *found =
        bsearch(&(IdEntry){.id = *link}, entries, (size_t)level->thing_count, sizeof *entries, by_id);
    bool fits = found && property_info(property)->links_to(level->things[found->index].kind);
    *link = fits ? found->index : NO_THING;
    return fits;
}

// The property that a thing's `link` was read from. Any puppet may have a crank.
static PropertyId link_property(const Catalogue *catalogue, int32_t kind)
{
    for (const ObjectType *type = catalogue->types; type < catalogue->types + catalogue->count; type++)
        for (int32_t at = 0; type->kind == kind && at < type->property_count; at++)
            if (property_info(type->properties[at])->kind == VALUE_LINK &&
                type->properties[at] != PROPERTY_RIDES && type->properties[at] < PROPERTY_FIRST_SETTING)
                return type->properties[at];
    return PROPERTY_CRANK;
}

static void resolve_links(StageBuilder *builder, const IdEntry *entries, int32_t index)
{
    Level *level = builder->level;
    Thing *thing = &level->things[index];
    if (!resolve(level, entries, &thing->carrier, PROPERTY_RIDES))
        builder_add_problem_at(builder, thing, TR(property_info(PROPERTY_RIDES)->bad_link));
    PropertyId link = link_property(&builder->catalogue, thing->kind);
    if (thing->kind == THING_PUPPET && thing_ends_stage(builder->cast, thing) &&
        thing->temperament != TEMPERAMENT_BOARDER && !builder->is_version_1) {
        link = PROPERTY_NEXT_MARK;
        // A stand-in could not be beaten in a room that was built for another, so the first fight is the
        // last.
        thing->link = builder->lacks_a_boss ? 0 : thing->link;
    }
    builder->forgiving = link == PROPERTY_NEXT_MARK;
    if (!resolve(level, entries, &thing->link, link)) {
        builder_add_problem_at(builder, thing, TR(property_info(link)->bad_link));
        thing->drive = DRIVE_STILL;
    }
    builder->forgiving = predates_settings(thing);
    for (int32_t at = 0; at < THING_SETTING_CAP; at++) {
        const Property *setting = &machine_of(thing->kind)->settings[at];
        if (setting->kind == VALUE_LINK &&
            !resolve(level, entries, &thing->settings[at], property_of_setting(thing->kind, at))) {
            Error error;
            error_set(&error, "%s: %s", setting->name, TR(setting->bad_link));
            builder_add_problem_at(builder, thing, error.text);
        }
    }
    builder->forgiving = false;
    if (thing->kind == THING_PICKUP && thing->link != NO_THING) {
        if (level->things[thing->link].carried_item != NO_THING)
            builder_add_problem_at(builder, thing, TR("bearer: that puppet already carries something"));
        level->things[thing->link].carried_item = index;
    }
}

static void reserve(StageBuilder *builder, int32_t index)
{
    const MachineCode *machine = machine_at(builder->level, index);
    const char *error = machine->reserve ? machine->reserve(builder->level, index) : NULL;
    if (error)
        builder_add_problem_at(builder, &builder->level->things[index], TR(error));
}

// From here on, a function that returns text returns what is wrong, or NULL.
static const char *find_sweep(const Level *level, Thing *thing)
{
    thing->sweep = thing->box;
    const Thing *mover = thing;
    for (int depth = 0; depth <= CARRIER_DEPTH_LIMIT; depth++) {
        if (machine_of(mover->kind)->floor == FLOOR_PLATFORM) {
            thing->sweep.left += min_i32(mover->travel.x, 0);
            thing->sweep.right += max_i32(mover->travel.x, 0);
            thing->sweep.top += min_i32(mover->travel.y, 0);
            thing->sweep.bottom += max_i32(mover->travel.y, 0);
        }
        if (mover->carrier == NO_THING)
            return NULL;
        mover = &level->things[mover->carrier];
    }
    thing->carrier = NO_THING;
    return TR("rides: decks are nested too deep, or in a loop");
}

static const char *find_room(const Level *level, Thing *thing)
{
    int32_t room = level_room_at(level, box_centre(thing->box));
    thing->room = max_i32(room, 0);
    return room == NO_ROOM ? TR("lies outside every room of the map") : NULL;
}

static const char *prepare(const Level *level, const Cast *cast, Thing *thing)
{
    Point feet = box_feet(thing->box);
    switch (thing->kind) {
    case THING_START:
    case THING_CHALK_MARK:
    case THING_DOOR: {
        bool buried = level_blocks(level, box_standing(feet, ENTRANCE_WIDTH, ENTRANCE_HEIGHT));
        return buried ? TR("Tansy would stand inside solid tiles here") : NULL;
    }
    case THING_PUPPET: {
        const ActorType *type = &cast->types[thing->actor_type];
        bool buried =
            !behaviour_of(type)->flies && level_blocks(level, box_standing(feet, type->width, type->height));
        return buried ? TR("the puppet would stand inside solid tiles") : NULL;
    }
    default: {
        const MachineCode *machine = machine_of(thing->kind);
        const char *error = machine->prepare ? machine->prepare(level, cast, thing) : NULL;
        return error ? TR(error) : NULL;
    }
    }
}

static void place_thing(StageBuilder *builder, Thing *thing)
{
    const char *outside = find_room(builder->level, thing);
    const char *bad_carrier = find_sweep(builder->level, thing);
    const char *unprepared = prepare(builder->level, builder->cast, thing);
    // Beyond the map all is solid, which is not worth a second complaint.
    if (outside || unprepared)
        builder_add_problem_at(builder, thing, outside ? outside : unprepared);
    if (bad_carrier)
        builder_add_problem_at(builder, thing, bad_carrier);
}

void build_links(StageBuilder *builder)
{
    Level *level = builder->level;
    bool has_start = level->things[0].id != 0;
    builder->location = (Problem){0};
    if (!has_start)
        builder_add_problem(builder, TR("has no object of type \"start\""));
    IdEntry entries[THING_CAP];
    for (int32_t index = 0; index < level->thing_count; index++)
        entries[index] = (IdEntry){level->things[index].id, index};
    qsort(entries, (size_t)level->thing_count, sizeof *entries, by_id_then_index);
    for (int32_t at = 1; at < level->thing_count; at++)
        if (entries[at].id == entries[at - 1].id)
            builder_add_problem_at(builder, &level->things[entries[at].index],
                                   TR("another object has the same id"));

    for (int32_t index = 0; index < level->thing_count; index++) {
        resolve_links(builder, entries, index);
        reserve(builder, index);
    }
    for (int32_t index = has_start ? 0 : 1; index < level->thing_count && builder_should_continue(builder);
         index++)
        place_thing(builder, &level->things[index]);
    build_set_pieces(builder);
}
