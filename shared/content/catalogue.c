// The tiles and the objects that a stage is made of.
#include "content/catalogue.h"

#include "base/translation.h"

#include <string.h>

// clang-format off
const TileType TILE_TYPES[TILE_KIND_COUNT] = {
    [TILE_EMPTY] = {"empty", TR_LATER("Air"), TR_LATER("Nothing at all.")},
    [TILE_SOLID] = {"solid", TR_LATER("Ground"), TR_LATER("Floors, walls and ceilings.")},
    [TILE_BOARD] = {"board", TR_LATER("Board"), TR_LATER("Stood on from above, and passed from below.")},
    [TILE_CRATE] = {"crate", TR_LATER("Crate"), TR_LATER("A prop that is as solid as the ground.")},
    [TILE_DROP] = {"drop", TR_LATER("Drop"), TR_LATER("Swallows whoever sinks into it.")},
    [TILE_VEIL] = {"veil", TR_LATER("Veil"), TR_LATER("Looks solid, and is not.")},
};

#define HAS(...) .properties = {__VA_ARGS__}, .property_count = COUNT_OF(((PropertyId[]){__VA_ARGS__}))
#define CYCLE PROPERTY_ALWAYS, PROPERTY_PERIOD, PROPERTY_ON, PROPERTY_PHASE
#define PICKUP(which, size) GROUP_PICKUP, THING_PICKUP, size, size, .pickup = (which)
#define ITEM(which) PICKUP(PICKUP_ITEM, 40), .item = (which), HAS(PROPERTY_BEARER)

// Without the properties that every thing has.
static const ObjectType FIXTURES[] = {
    {"start", TR_LATER("Start"), TR_LATER("Where Tansy comes on. A stage has exactly one."),
     GROUP_MARKER, THING_START, .width = 40, .height = 88},
    {"exit", TR_LATER("Exit"), TR_LATER("Touching it clears the stage."),
     GROUP_MARKER, THING_EXIT, .width = 80, .height = 160},
    {"chalk-mark", TR_LATER("Chalk mark"), TR_LATER("Where the next take begins, once she has passed it."),
     GROUP_MARKER, THING_CHALK_MARK, .width = 40, .height = 40},
    {"door", TR_LATER("Door"), TR_LATER("Leads to another door, and may need a key."),
     GROUP_MARKER, THING_DOOR, 80, 120, HAS(PROPERTY_TO, PROPERTY_NEEDS)},
    {"prompter", TR_LATER("Prompter's box"), TR_LATER("Mends Tansy while she stands still, and talks."),
     GROUP_MARKER, THING_PROMPTER, 120, 100, HAS(PROPERTY_TITLE, PROPERTY_TEXT)},
    {"sign", TR_LATER("Sign"), TR_LATER("Shows its title, and has more for whoever stops to read."),
     GROUP_MARKER, THING_SIGN, 60, 80, HAS(PROPERTY_TITLE, PROPERTY_TEXT)},
    {"secret", TR_LATER("Secret"), TR_LATER("Found by touching it, to Applause."),
     GROUP_MARKER, THING_SECRET, .width = 80, .height = 80},

    {"button", TR_LATER("Button"), TR_LATER("One shot for the sling."), PICKUP(PICKUP_BUTTON, 24)},
    {"button-card", TR_LATER("Card of buttons"), TR_LATER("Several shots for the sling."),
     PICKUP(PICKUP_BUTTON_CARD, 40)},
    {"paste", TR_LATER_AS("glue", "Paste"), TR_LATER("Mends some of Tansy's card."), PICKUP(PICKUP_PASTE, 40)},
    {"bouquet", TR_LATER("Bouquet"), TR_LATER("Worth Applause."), PICKUP(PICKUP_BOUQUET, 40)},
    {"brass-key", TR_LATER("Brass key"), TR_LATER("Opens a door that needs it."), ITEM(ITEM_BRASS_KEY)},
    {"tin-key", TR_LATER("Tin key"), TR_LATER("Opens a door that needs it."), ITEM(ITEM_TIN_KEY)},
    {"winder", TR_LATER("Winder"), TR_LATER("Opens a door that needs it."), ITEM(ITEM_WINDER)},
    {"lantern", TR_LATER("Lantern"), TR_LATER("Opens a door that needs it."), ITEM(ITEM_LANTERN)},

    {"deck", TR_LATER("Deck"), TR_LATER("A floor that can travel."), GROUP_MACHINE, THING_DECK, 160, 20,
     HAS(PROPERTY_DRIVE, PROPERTY_TRAVEL_X, PROPERTY_TRAVEL_Y, PROPERTY_PERIOD, PROPERTY_PHASE, PROPERTY_PARTNER)},
    {"crank", TR_LATER("Crank"), TR_LATER("Stalls the ferry that it rides while a foe stands at it."),
     GROUP_MACHINE, THING_CRANK, .width = 60, .height = 80},
    {"trapdoor", TR_LATER("Trapdoor"), TR_LATER("A lid over a hole that you leave in the floor."),
     GROUP_MACHINE, THING_TRAPDOOR, 120, 20, HAS(CYCLE)},
    {"wind", TR_LATER("Wind"), TR_LATER("Carries Tansy while she glides, and shoves her when it is pulled."),
     GROUP_MACHINE, THING_WIND, 160, 200, HAS(PROPERTY_SPEED_X, PROPERTY_SPEED_Y, CYCLE)},
    {"sandbag", TR_LATER("Sandbag"), TR_LATER("Hangs here, and falls when it is pulled or struck."),
     GROUP_MACHINE, THING_SANDBAG, 52, 60, HAS(PROPERTY_ALWAYS)},
    {"lever", TR_LATER("Lever"), TR_LATER("Lets Tansy work a trapdoor, a wind or a sandbag."),
     GROUP_MACHINE, THING_LEVER, 40, 60, HAS(PROPERTY_PULLS)},
    {"wing-door", TR_LATER("Wing door"), TR_LATER("Sends on a puppet each period, or when the Understudy calls."),
     GROUP_MACHINE, THING_WING_DOOR, 80, 140,
     HAS(PROPERTY_SENDS, PROPERTY_PERIOD, PROPERTY_TEMPERAMENT, PROPERTY_SPEED, PROPERTY_CRANK, PROPERTY_CAP,
         PROPERTY_PAYING, PROPERTY_FLOWN)},

    {"room", TR_LATER("Room"), TR_LATER("The view stays inside it. With none, the whole stage is one room."),
     GROUP_SCENERY, OBJECT_ROOM, 1280, 720, HAS(PROPERTY_ROOM_SET, PROPERTY_ROOM_DARK)},
    {"dressing", TR_LATER("Dressing"), TR_LATER("Scenery that nothing touches. Its name picks the piece."),
     GROUP_SCENERY, OBJECT_DRESSING, 40, 40, HAS(PROPERTY_FACING)},
};

static const struct {
    const char *help;
    int32_t patrol_pixels; // the width of a new one's patrol
    bool walks;
} PUPPET_TYPES[BEHAVIOUR_COUNT] = {
    [BEHAVIOUR_MOTH] = {TR_LATER("Flutters about its rectangle. The house jeers whoever strikes it."), 120, false},
    [BEHAVIOUR_BOBBIN] = {TR_LATER("Rolls along its patrol. The house jeers whoever strikes it."), 200, true},
    [BEHAVIOUR_CLACKER] = {TR_LATER("Walks its patrol. Given a temperament, it lunges when Tansy is near."), 160, true},
    [BEHAVIOUR_CORKER] = {TR_LATER("Fires corks, high or low."), 120, true},
    [BEHAVIOUR_HOBBYHORSE] = {TR_LATER("Charges along a long floor."), 160, true},
    [BEHAVIOUR_METRONOME] = {TR_LATER("Fights to the beat. Folding it clears the stage."), 160, false},
    [BEHAVIOUR_MOON] = {TR_LATER("Swings across its rectangle, shedding moths."), 640, false},
};
// clang-format on

_Static_assert(COUNT_OF(FIXTURES) + ACTOR_TYPE_CAP <= OBJECT_TYPE_CAP, "every type has a place");

static void give(ObjectType *type, PropertyId property)
{
    type->properties[type->property_count++] = property;
}

static ObjectType puppet_type(const Cast *cast, int32_t index)
{
    const ActorType *part = &cast->types[index];
    const char *help = PUPPET_TYPES[part->behaviour].help;
    ObjectType type = {cast->names[index],
                       cast->names[index],
                       help ? help : TR_LATER("One of the cast."),
                       GROUP_PUPPET,
                       THING_PUPPET,
                       max_i32(PUPPET_TYPES[part->behaviour].patrol_pixels, fixed_to_pixels(part->width)),
                       fixed_to_pixels(part->height),
                       .actor_type = index};
    if (part->behaviour == BEHAVIOUR_MOTH || part->behaviour == BEHAVIOUR_MOON)
        type.height += type.height / 2;
    if (PUPPET_TYPES[part->behaviour].walks) {
        give(&type, PROPERTY_TEMPERAMENT);
        give(&type, PROPERTY_SPEED);
        give(&type, PROPERTY_CRANK);
    }
    return type;
}

static void add_type(Catalogue *catalogue, ObjectType type)
{
    if (type.kind < THING_KIND_COUNT) {
        give(&type, PROPERTY_FACING);
        give(&type, PROPERTY_RIDES);
        give(&type, PROPERTY_SECOND_HOUSE);
    }
    catalogue->types[catalogue->count++] = type;
}

static bool is_fixture(const char *name)
{
    for (int at = 0; at < COUNT_OF(FIXTURES); at++)
        if (strcmp(FIXTURES[at].name, name) == 0)
            return true;
    return false;
}

void catalogue_fill(Catalogue *catalogue, const Cast *cast)
{
    catalogue->count = 0;
    for (ObjectGroup family = 0; family < GROUP_COUNT; family++) {
        for (int at = 0; at < COUNT_OF(FIXTURES); at++)
            if (FIXTURES[at].group == family)
                add_type(catalogue, FIXTURES[at]);
        for (int32_t part = 0; family == GROUP_PUPPET && part < cast->count; part++)
            if (cast->types[part].card > 0 && !is_fixture(cast->names[part]))
                add_type(catalogue, puppet_type(cast, part));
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
