// The tiles and the objects that a stage is made of.
#include "content/catalogue.h"

#include "sim/behaviour.h"
#include "sim/machinery.h"

#include <assert.h>
#include <string.h>

// clang-format off
const TileType TILE_TYPES[TILE_KIND_COUNT] = {
    [TILE_EMPTY] = {"empty", TR_LATER("Air"), TR_LATER("Nothing at all."), NULL},
    [TILE_SOLID] = {"solid", TR_LATER("Ground"), TR_LATER("Floors, walls and ceilings."), "editor/solid"},
    [TILE_BOARD] = {"board", TR_LATER("Board"), TR_LATER("Stood on from above, and passed from below."),
                    "sets/common/board"},
    [TILE_CRATE] = {"crate", TR_LATER("Crate"), TR_LATER("A prop that is as solid as the ground."), "sets/common/hamper"},
    [TILE_DROP] = {"drop", TR_LATER("Drop"), TR_LATER("A pit."), "editor/drop"},
    [TILE_VEIL] = {"veil", TR_LATER("Veil"), TR_LATER("Looks solid, and is not."), "editor/veil"},
};

#define PICKUP(which, size) GROUP_PICKUP, THING_PICKUP, size, size, .pickup = (which), .anchor = ANCHOR_FLOATS, .symmetric = true
#define ITEM(which) PICKUP(PICKUP_ITEM, 40), .item = (which), HAS_PROPERTIES(PROPERTY_BEARER)

// Neither puppets nor machines, and without the properties that every thing has.
static const ObjectType BUILT_IN_TYPES[] = {
    {"start", TR_LATER("Start"), TR_LATER("Where Tansy begins. A stage has exactly one."),
     GROUP_MARKER, THING_START, .width = 40, .height = 88},
    {"exit", TR_LATER("Exit"), TR_LATER("Touching it clears the stage."),
     GROUP_MARKER, THING_EXIT, .width = 80, .height = 160},
    {"chalk-mark", TR_LATER("Chalk mark"), TR_LATER("Where the next take begins, once she has passed it."),
     GROUP_MARKER, THING_CHALK_MARK, .width = 40, .height = 40,
     .icon = {{.file = "props/chalk-slate"}, {.file = "props/chalk-mark"}}},
    {"door", TR_LATER("Door"), TR_LATER("Leads to another door, and may need a key."),
     GROUP_MARKER, THING_DOOR, 80, 120, HAS_PROPERTIES(PROPERTY_TO, PROPERTY_NEEDS), .icon = {{.file = "props/door-open"}}},
    {"prompter", TR_LATER("Prompter's box"), TR_LATER("Heals Tansy while she stands still, and talks."),
     GROUP_MARKER, THING_PROMPTER, 120, 100, HAS_PROPERTIES(PROPERTY_TITLE, PROPERTY_TEXT),
     STARTS_WITH({PROPERTY_TITLE, .text = TR_LATER("The Prompter")},
                 {PROPERTY_TEXT, .text = TR_LATER("Stand still a moment and I will paste you up.")})},
    {"sign", TR_LATER("Sign"), TR_LATER("Shows its title, and has more for whoever stops to read."),
     GROUP_MARKER, THING_SIGN, 60, 80, HAS_PROPERTIES(PROPERTY_TITLE, PROPERTY_TEXT),
     STARTS_WITH({PROPERTY_TITLE, .text = TR_LATER("This way")}),
     .icon = {{.file = "props/easel"}, {"props/sign", .x = -60, .y = -150}}},
    {"secret", TR_LATER("Secret"), TR_LATER("Touching it earns Applause."),
     GROUP_MARKER, THING_SECRET, .width = 80, .height = 80,
     .anchor = ANCHOR_FLOATS, .resize = RESIZE_BOTH, .symmetric = true, .icon = {{.file = "print/star"}}},

    {"button", TR_LATER("Button"), TR_LATER("One shot for the sling."), PICKUP(PICKUP_BUTTON, 24)},
    {"button-card", TR_LATER("Card of buttons"), TR_LATER("Several shots for the sling."),
     PICKUP(PICKUP_BUTTON_CARD, 40)},
    {"paste", TR_LATER_AS("glue", "Paste"), TR_LATER("Restores some of Tansy's health."), PICKUP(PICKUP_PASTE, 40)},
    {"bouquet", TR_LATER("Bouquet"), TR_LATER("Worth Applause."), PICKUP(PICKUP_BOUQUET, 40)},
    {"brass-key", TR_LATER("Brass key"), TR_LATER("Opens a door that needs it."), ITEM(ITEM_BRASS_KEY)},
    {"tin-key", TR_LATER("Tin key"), TR_LATER("Opens a door that needs it."), ITEM(ITEM_TIN_KEY)},
    {"winder", TR_LATER("Winder"), TR_LATER("Opens a door that needs it."), ITEM(ITEM_WINDER)},
    {"lantern", TR_LATER("Lantern"), TR_LATER("Opens a door that needs it."), ITEM(ITEM_LANTERN)},

    {"room", TR_LATER("Room"), TR_LATER("The view stays inside it. With none, the whole stage is one room."),
     GROUP_SCENERY, OBJECT_ROOM, 1280, 720, HAS_PROPERTIES(PROPERTY_ROOM_SET, PROPERTY_ROOM_DARK),
     .anchor = ANCHOR_FLOATS, .resize = RESIZE_BOTH, .icon = {{.file = "editor/room"}}},
    {"dressing", TR_LATER("Dressing"), TR_LATER("Scenery that nothing touches. Its name picks the piece."),
     GROUP_SCENERY, OBJECT_DRESSING, 40, 40, HAS_PROPERTIES(PROPERTY_FACING)},
};

// clang-format on

_Static_assert(COUNT_OF(BUILT_IN_TYPES) + THING_KIND_COUNT + ACTOR_TYPE_CAP <= OBJECT_TYPE_CAP,
               "every type has a place");

static void add_property(ObjectType *type, PropertyId property)
{
    assert(type->property_count < OBJECT_PROPERTY_CAP);
    type->properties[type->property_count++] = property;
}

static ObjectType puppet_type(const Cast *cast, int32_t index)
{
    const ActorType *puppet = &cast->types[index];
    const BehaviourCode *behaviour = behaviour_of(puppet);
    ObjectType type = {cast->names[index],
                       cast->names[index],
                       behaviour->placing.help ? behaviour->placing.help : TR_LATER("One of the cast."),
                       GROUP_PUPPET,
                       THING_PUPPET,
                       max_i32(behaviour->placing.area_width, fixed_to_pixels(puppet->width)),
                       fixed_to_pixels(puppet->height),
                       .actor_type = index,
                       .faces_left = true,
                       .resize = RESIZE_WIDTH};
    if (behaviour->placing.floats) {
        type.height += type.height / 2;
        type.anchor = ANCHOR_FLOATS;
        type.resize = RESIZE_BOTH;
    }
    if (behaviour->placing.walks) {
        add_property(&type, PROPERTY_TEMPERAMENT);
        add_property(&type, PROPERTY_SPEED);
        add_property(&type, PROPERTY_CRANK);
    }
    return type;
}

static ObjectType machine_type(int32_t kind)
{
    const MachineCode *machine = machine_of(kind);
    ObjectType type = machine->object;
    type.group = GROUP_MACHINE;
    type.kind = kind;
    type.rides_ferry |= machine->stalls_carrier;
    if (machine->floor != FLOOR_NONE) {
        type.anchor = machine->floor == FLOOR_HATCH ? ANCHOR_IN_FLOOR : ANCHOR_PLATFORM;
        type.resize = RESIZE_WIDTH;
    }
    for (int32_t at = 0; at < THING_SETTING_CAP && machine->settings[at].name; at++)
        add_property(&type, property_of_setting(kind, at));
    return type;
}

static void add_type(Catalogue *catalogue, ObjectType type)
{
    if (type.kind < THING_KIND_COUNT) {
        add_property(&type, PROPERTY_FACING);
        add_property(&type, PROPERTY_RIDES);
        add_property(&type, PROPERTY_SECOND_HOUSE);
    }
    catalogue->types[catalogue->count++] = type;
}

static bool is_built_in(const char *name)
{
    for (int at = 0; at < COUNT_OF(BUILT_IN_TYPES); at++)
        if (strcmp(BUILT_IN_TYPES[at].name, name) == 0)
            return true;
    for (int32_t kind = 0; kind < THING_KIND_COUNT; kind++)
        if (thing_kind_is_machine(kind) && strcmp(machine_of(kind)->object.name, name) == 0)
            return true;
    return false;
}

void catalogue_fill(Catalogue *catalogue, const Cast *cast)
{
    catalogue->count = 0;
    for (ObjectGroup group = 0; group < GROUP_COUNT; group++) {
        for (int at = 0; at < COUNT_OF(BUILT_IN_TYPES); at++)
            if (BUILT_IN_TYPES[at].group == group)
                add_type(catalogue, BUILT_IN_TYPES[at]);
        for (int32_t kind = 0; group == GROUP_MACHINE && kind < THING_KIND_COUNT; kind++)
            if (thing_kind_is_machine(kind))
                add_type(catalogue, machine_type(kind));
        for (int32_t index = 0; group == GROUP_PUPPET && index < cast->count; index++)
            if (cast->types[index].card > 0 && !is_built_in(cast->names[index]))
                add_type(catalogue, puppet_type(cast, index));
    }
}

const ObjectType *catalogue_find(const Catalogue *catalogue, const char *name)
{
    for (const ObjectType *type = catalogue->types; type < catalogue->types + catalogue->count; type++)
        if (strcmp(type->name, name) == 0)
            return type;
    return NULL;
}

bool object_type_has(const ObjectType *type, PropertyId property)
{
    for (int32_t at = 0; at < type->property_count; at++)
        if (type->properties[at] == property)
            return true;
    return false;
}
