#include "editor/labels.h"

#include "base/translation.h"

#include <string.h>

static const char *const LABELS[][2] = {
    {"anchor", TR_LATER("Anchor")},
    {"armour", TR_LATER("Armour")},
    {"barrel", TR_LATER("Barrel")},
    {"beach-hut", TR_LATER("Beach hut")},
    {"beehive", TR_LATER("Beehive")},
    {"bollard", TR_LATER("Bollard")},
    {"bucket", TR_LATER("Bucket")},
    {"bunting", TR_LATER("Bunting")},
    {"buoy", TR_LATER("Buoy")},
    {"bush", TR_LATER("Bush")},
    {"candelabra", TR_LATER("Candelabra")},
    {"cello", TR_LATER("Cello")},
    {"chair", TR_LATER("Chair")},
    {"chandelier", TR_LATER("Chandelier")},
    {"cloud", TR_LATER("Cloud")},
    {"coil", TR_LATER("Coil of rope")},
    {"drum", TR_LATER("Drum")},
    {"dummy", TR_LATER("Dummy")},
    {"fence", TR_LATER("Fence")},
    {"fish", TR_LATER("Fish")},
    {"flowers", TR_LATER("Flowers")},
    {"ghost-light", TR_LATER("Ghost light")},
    {"gull", TR_LATER("Gull")},
    {"harp", TR_LATER("Harp")},
    {"hat-boxes", TR_LATER("Hat boxes")},
    {"ladder", TR_LATER("Ladder")},
    {"lamp-post", TR_LATER("Lamp post")},
    {"lamp", TR_LATER("Lamp")},
    {"lighthouse", TR_LATER("Lighthouse")},
    {"lobster-pot", TR_LATER("Lobster pot")},
    {"mask", TR_LATER("Mask")},
    {"music-stand", TR_LATER("Music stand")},
    {"pear-basket", TR_LATER("Pear basket")},
    {"pear-tree-slim", TR_LATER("Slim pear tree")},
    {"pear-tree", TR_LATER("Pear tree")},
    {"pin-rail", TR_LATER("Pin rail")},
    {"pulley", TR_LATER("Pulley")},
    {"rock", TR_LATER("Rock")},
    {"scarecrow", TR_LATER("Scarecrow")},
    {"spare-flat", TR_LATER("Spare flat")},
    {"star", TR_LATER("Star")},
    {"throne", TR_LATER("Throne")},
    {"tuba", TR_LATER("Tuba")},
    {"well", TR_LATER("Well")},
    {"wheelbarrow", TR_LATER("Wheelbarrow")},
    {"boot", TR_LATER("Boot")},
    {"fairy", TR_LATER("Fairy")},
    {"fire-bucket", TR_LATER("Fire bucket")},
    {"fountain", TR_LATER("Fountain")},
    {"hinged-tree", TR_LATER("Hinged tree")},
    {"laundry-basket", TR_LATER("Laundry basket")},
    {"milk-bottle", TR_LATER("Milk bottle")},
    {"peacock-fan", TR_LATER("Peacock fan")},
    {"pumpkin", TR_LATER("Pumpkin")},
    {"toadstools", TR_LATER("Toadstools")},
    {"topiary-swan", TR_LATER("Topiary swan")},
    {"shadow-cage", TR_LATER("Shadow cage")},
    {"shadow-cat", TR_LATER("Shadow cat")},
    {"shadow-clock", TR_LATER("Shadow clock")},
    {"shadow-fern", TR_LATER("Shadow fern")},
    {"bush-back", TR_LATER("Bush (back)")},
    {"cloud-back", TR_LATER("Cloud (back)")},
    {"fish-back", TR_LATER("Fish (back)")},
    {"gull-back", TR_LATER("Gull (back)")},
    {"lighthouse-back", TR_LATER("Lighthouse (back)")},
    {"moon-back", TR_LATER("Moon (back)")},
    {"star-back", TR_LATER("Star (back)")},
    {"timetable-back", TR_LATER("Timetable")},
    {"wave-back", TR_LATER("Wave (back)")},
    {"wave-back-cocoa", TR_LATER("Wave (cocoa)")},
    {"wave-back-soap", TR_LATER("Wave (soap)")},
    {"whale-back", TR_LATER("Whale (back)")},
    {"pear-tree-back", TR_LATER("Tree (back)")},
    {"pear-tree-back-knitting", TR_LATER("Tree (knitting)")},
    {"pear-tree-back-music", TR_LATER("Tree (music)")},
    {"slim-pear-back", TR_LATER("Slim tree (back)")},
    {"slim-pear-back-map", TR_LATER("Tree (map)")},
    {"slim-pear-back-mustard", TR_LATER("Tree (mustard)")},
    {"orchard", TR_LATER("Orchard")},
    {"frost-palace", TR_LATER("Frost palace")},
    {"sea", TR_LATER("Sea")},
    {"loft", TR_LATER("Fly loft")},
    {"pit", TR_LATER("Orchestra pit")},
    {"pit-clockwork", TR_LATER("Clockwork")},
    {"attic", TR_LATER("Attic")},
    {"transformation", TR_LATER("Transformation scene")},
    {"flat-iron", TR_LATER("Flat Iron")},
    {"shadow-play", TR_LATER("Shadow play")},
    {"draught-excluder", TR_LATER("Draught Excluder")},
    {"behind-the-scenes", TR_LATER("Behind the scenes")},
    {"understudy", TR_LATER("Understudy")},
    {"props", TR_LATER("Prop room")},
    {"rehearsal", TR_LATER("Rehearsal")},
    {"playbill", TR_LATER("Playbill")},
    {"interval", TR_LATER("Interval")},
    {"left", TR_LATER("Left")},
    {"right", TR_LATER("Right")},
    {"patrol", TR_LATER("Patrol")},
    {"echo", TR_LATER("Echo")},
    {"ham", TR_LATER("Ham")},
    {"stickler", TR_LATER("Stickler")},
    {"claque", TR_LATER("Claque")},
    {"boarder", TR_LATER("Boarder")},
    {"hunter", TR_LATER("Hunter")},
    {"still", TR_LATER("Still")},
    {"clock", TR_LATER("Clockwork")},
    {"weight", TR_LATER("Her weight")},
    {"ferry", TR_LATER("Ferry")},
    {"day", TR_LATER("Day")},
    {"night", TR_LATER("Night")},
    {"frost", TR_LATER("Frost")},
    {"trigger", TR_LATER("A trigger")},
    {"comb", TR_LATER("Comb")},
    {"key", TR_LATER("Door key")},
    {"scissors", TR_LATER("Scissors")},
    {"spoon", TR_LATER("Spoon")},
    {"teacup", TR_LATER("Teacup")},
    {"rabbit", TR_LATER("Rabbit")},
    {"bird", TR_LATER("Bird")},
    {"none", TR_LATER("Nothing")},
    {"brass-key", TR_LATER("Brass key")},
    {"tin-key", TR_LATER("Tin key")},
    {"winder", TR_LATER("Winder")},
    {"lantern", TR_LATER("Lantern")},
    {"moth", TR_LATER("Moth")},
    {"bobbin", TR_LATER("Bobbin")},
    {"clacker", TR_LATER("Clacker")},
    {"corker", TR_LATER("Corker")},
    {"veteran", TR_LATER("Veteran")},
    {"hobbyhorse", TR_LATER("Hobbyhorse")},
    {"kite", TR_LATER("Kite")},
    {"tea-tray", TR_LATER("Tea Tray")},
    {"pincushion", TR_LATER("Pincushion")},
    {"concertina", TR_LATER("Concertina")},
    {"metronome", TR_LATER("Metronome")},
    {"metronome-scherzo", TR_LATER("Metronome II")},
    {"metronome-finale", TR_LATER("Metronome III")},
    {"pendulum", TR_LATER("Pendulum")},
    {"minim", TR_LATER("Minim")},
    {"understudy-in-costume", TR_LATER("Costumed Understudy")},
    {"moon", TR_LATER("Moon")},
    {"absent", TR_LATER("Absent")},
    {"gentle", TR_LATER("Gentle")},
    {"keen", TR_LATER("Keen")},
    {"earnest", TR_LATER("In earnest")},
    {"house", TR_LATER("House")},
    {"tissue", TR_LATER("Tissue")},
    {"plywood", TR_LATER("Plywood")},
    {"waxed", TR_LATER("Waxed")},
    {"brisk", TR_LATER("Brisk")},
};

UiText name_label(const char *name)
{
    for (int at = 0; at < COUNT_OF(LABELS); at++)
        if (strcmp(LABELS[at][0], name) == 0)
            return ui_format("%s", TR(LABELS[at][1]));
    UiText label = ui_format("%s", name);
    for (char *letter = label.text; (letter = strpbrk(letter, "-_"));)
        *letter = ' ';
    if (label.text[0] >= 'a' && label.text[0] <= 'z')
        label.text[0] += 'A' - 'a';
    return label.text[0] ? ui_format("%s", TR(label.text)) : label;
}

static UiText type_label(const ObjectType *type)
{
    return type->kind == THING_PUPPET || !type->label ? name_label(type->name)
                                                      : ui_format("%s", TR(type->label));
}

UiText object_label(MapObject object)
{
    if (object_is(object, OBJECT_DRESSING))
        return name_label(object_name(object));
    return object.type ? type_label(object.type) : ui_format("%s", TR("Unknown object"));
}

UiText brush_label(const Brush *brush)
{
    if (brush->tab == TAB_SCENERY)
        return name_label(brush->name);
    return brush->type ? type_label(brush->type) : ui_format("%s", TR(TILE_TYPES[brush->tile].label));
}

const char *brush_help(const Brush *brush)
{
    if (brush->tab == TAB_SCENERY)
        return TR("Scenery that nothing touches. T flips it.");
    const char *help = brush->type ? brush->type->help : TILE_TYPES[brush->tile].help;
    return help ? TR(help) : "";
}
