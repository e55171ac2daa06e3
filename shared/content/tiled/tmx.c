// Tiled's XML (TMX, TSX and TX), read into the shape of its JSON and written from it.
#include "content/tiled/tiled.h"

#include "base/translation.h"

#include <expat.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

// Expat 2.9 deprecates the narrow forms, and older versions lack the wide ones.
#if XML_MAJOR_VERSION == 2 && XML_MINOR_VERSION < 9
#define XML_GetCurrentLineNumber64 (uint64_t) XML_GetCurrentLineNumber
#define XML_GetCurrentColumnNumber64 (uint64_t) XML_GetCurrentColumnNumber
#endif

// What one syntax has no place for is kept whole in the other, under these names.
#define UNKNOWN_ELEMENTS "xml"
#define UNKNOWN_FIELDS "json"
// In JSON a class's members are bare values, and only Tiled's project knows their types. XML names each
// type, so a class that is read from XML keeps them under this key, by the member's name.
#define MEMBER_TYPES "membertypes"

typedef struct {
    const char *parent; // NULL for any
    const char *tag;
    const char *key;     // in the parent's object
    bool listed;         // the key holds a list of them
    const char *wrapper; // an element around the whole list
    const char *type;    // the "type" that JSON gives it
} XmlRule;

// clang-format off
#define ONE(parent, tag) {parent, tag, tag, false, NULL, NULL}
#define MANY(parent, tag, key, wrapper) {parent, tag, key, true, wrapper, NULL}
#define LAYER(parent, tag, type) {parent, tag, "layers", true, NULL, type}
#define LAYERS(parent) LAYER(parent, "layer", "tilelayer"), LAYER(parent, "objectgroup", "objectgroup"), \
                       LAYER(parent, "imagelayer", "imagelayer"), LAYER(parent, "group", "group")

// In the order that Tiled writes them.
static const XmlRule XML_RULES[] = {
    ONE("map", "editorsettings"), ONE("editorsettings", "chunksize"), ONE("editorsettings", "export"),
    ONE("tileset", "tileoffset"), ONE("tileset", "grid"), ONE("tileset", "transformations"),
    MANY(NULL, "property", "properties", "properties"),
    MANY("property", "item", "items", NULL), MANY("item", "item", "items", NULL),
    MANY("map", "tileset", "tilesets", NULL),
    MANY("tileset", "tile", "tiles", NULL),
    {"tile", "objectgroup", "objectgroup", false, NULL, "objectgroup"},
    MANY("tile", "frame", "animation", "animation"),
    MANY("tileset", "wangset", "wangsets", "wangsets"),
    MANY("wangset", "wangcolor", "colors", NULL),
    MANY("wangset", "wangtile", "wangtiles", NULL),
    LAYERS("map"), LAYERS("group"),
    MANY("objectgroup", "object", "objects", NULL),
    ONE("object", "text"),
    ONE("template", "tileset"), ONE("template", "object"),
};

// Both in alphabetical order.
static const char *const NUMBERS[] = {
    "columns", "compressionlevel", "duration", "firstgid", "gid", "height", "hexsidelength", "id", "margin",
    "nextlayerid", "nextobjectid", "offsetx", "offsety", "opacity", "parallaxoriginx", "parallaxoriginy",
    "parallaxx", "parallaxy", "pixelsize", "probability", "rotation", "spacing", "tile", "tilecount",
    "tileheight", "tileid", "tilewidth", "width", "x", "y"};
static const char *const FLAGS[] = {
    "bold", "hflip", "infinite", "italic", "kerning", "locked", "preferuntransformed", "repeatx", "repeaty",
    "rotate", "strikeout", "underline", "vflip", "visible", "wrap"};
// clang-format on

static int compare_name(const void *name, const void *entry)
{
    return strcmp(name, *(const char *const *)entry);
}

static bool xml_holds_number(const char *attribute)
{
    return bsearch(attribute, (const void *)NUMBERS, COUNT_OF(NUMBERS), sizeof *NUMBERS, compare_name) !=
           NULL;
}

static bool xml_holds_flag(const char *attribute)
{
    return bsearch(attribute, (const void *)FLAGS, COUNT_OF(FLAGS), sizeof *FLAGS, compare_name) != NULL;
}

static bool xml_is(const char *a, const char *b)
{
    return a && b && strcmp(a, b) == 0;
}

static bool holds_value(const char *tag)
{
    return xml_is(tag, "property") || xml_is(tag, "item");
}

// Tiled's lists, in which each item has its own type and value.
static bool is_typed_list(const json_t *value)
{
    for (size_t at = 0; at < json_array_size(value); at++) {
        const json_t *item = json_array_get(value, at);
        if (!*tiled_text(item, "type") || !json_object_get(item, "value"))
            return false;
    }
    return json_is_array(value);
}

// The type that a value implies when nothing names one.
static const char *type_of_value(const json_t *value)
{
    if (json_is_number(value))
        return json_is_integer(value) ? "int" : "float";
    if (json_is_boolean(value))
        return "bool";
    if (is_typed_list(value))
        return "list";
    return json_is_object(value) ? "class" : "string";
}

// Reading.

typedef struct {
    const char *tag; // "" where it has no children of Tiled's
    json_t *json;    // which its parent owns; a wrapper has its parent's
    bool unknown, keeps_text;
    TextBuffer text;
} Element;

typedef struct {
    XML_Parser parser;
    json_t *root;
    Element open[TILED_NESTING_LIMIT];
    int depth, elements;
    Error error;
} XmlReader;

// Anything else stays text, so that the code which needs a number can refuse it by name.
static json_t *number_from(const char *text, size_t length)
{
    json_t *number = json_loadb(text, length, JSON_DECODE_ANY, NULL);
    if (json_is_number(number))
        return number;
    json_decref(number);
    return json_stringn(text, length);
}

static json_t *flag_from(const char *text)
{
    if (xml_is(text, "1") || xml_is(text, "true"))
        return json_true();
    return xml_is(text, "0") || xml_is(text, "false") ? json_false() : json_string(text);
}

static json_t *numbers_from(const char *text)
{
    json_t *numbers = json_array();
    for (text += strspn(text, ", "); *text; text += strspn(text, ", ")) {
        size_t length = strcspn(text, ", ");
        json_array_append_new(numbers, number_from(text, length));
        text += length;
    }
    return numbers;
}

static const char *attribute(const char **attributes, const char *name)
{
    for (; *attributes; attributes += 2)
        if (xml_is(attributes[0], name))
            return attributes[1];
    return NULL;
}

static json_t *fields_from(const char **attributes, bool typed)
{
    json_t *object = json_object();
    for (; attributes[0] && attributes[1]; attributes += 2) {
        const char *name = attributes[0];
        const char *text = attributes[1];
        json_t *kept = typed && xml_is(name, UNKNOWN_FIELDS)
                           ? tiled_parse_json("", text, strlen(text), &(Error){0})
                           : NULL;
        if (json_is_object(kept))
            json_object_update(object, kept);
        else if (typed && xml_holds_number(name))
            json_object_set_new(object, name, number_from(text, strlen(text)));
        else if (typed && xml_is(name, "wangid") && strchr(text, ',')) // before Tiled 1.5, one number in hex
            json_object_set_new(object, name, numbers_from(text));
        else
            json_object_set_new(object, name,
                                typed && xml_holds_flag(name) ? flag_from(text) : json_string(text));
        json_decref(kept);
    }
    return object;
}

static void set_if_absent(json_t *object, const char *key, json_t *value)
{
    if (json_object_get(object, key))
        json_decref(value);
    else
        json_object_set_new(object, key, value);
}

// Returns `entry`, or NULL if there was no memory for it.
static json_t *append(json_t *owner, const char *key, json_t *entry)
{
    if (!json_is_array(json_object_get(owner, key)))
        json_object_set_new(owner, key, json_array());
    return json_array_append_new(json_object_get(owner, key), entry) == 0 ? entry : NULL;
}

// XML leaves out default values, but Tiled's JSON reader would take that for 0 or false.
static void fill_in_defaults(const XmlRule *rule, json_t *object)
{
    bool placed = rule->type || (xml_is(rule->tag, "object") && !json_object_get(object, "template"));
    if (rule->type) {
        json_object_set_new(object, "type", json_string(rule->type));
        set_if_absent(object, "opacity", json_integer(1));
    }
    if (placed) {
        set_if_absent(object, "x", json_integer(0));
        set_if_absent(object, "y", json_integer(0));
        set_if_absent(object, "visible", json_true());
    }
    if (xml_is(rule->tag, "objectgroup"))
        set_if_absent(object, "objects", json_array());
    if (xml_is(rule->tag, "group"))
        set_if_absent(object, "layers", json_array());
    if (holds_value(rule->tag))
        set_if_absent(object, "type", json_string("string"));
}

static bool open_by_rule(const Element *parent, const char *tag, const char **attributes, Element *element)
{
    for (const XmlRule *rule = XML_RULES; rule < XML_RULES + COUNT_OF(XML_RULES); rule++) {
        if (!xml_is(rule->tag, tag) && !xml_is(rule->wrapper, tag))
            continue;
        if (rule->parent && !xml_is(rule->parent, parent->tag))
            continue;
        if (!xml_is(rule->tag, tag)) {
            *element = (Element){.tag = parent->tag, .json = parent->json};
            return true;
        }
        json_t *object = fields_from(attributes, true);
        fill_in_defaults(rule, object);
        if (rule->listed)
            object = append(parent->json, rule->key, object);
        else if (json_object_set_new(parent->json, rule->key, object) != 0)
            object = NULL;
        *element = (Element){rule->tag, object, .keeps_text = holds_value(tag) || xml_is(tag, "text")};
        return true;
    }
    return false;
}

static void read_image(json_t *owner, const char **attributes)
{
    json_t *image = fields_from(attributes, true);
    json_object_set(owner, "image", json_object_get(image, "source"));
    json_object_set(owner, "imagewidth", json_object_get(image, "width"));
    json_object_set(owner, "imageheight", json_object_get(image, "height"));
    const char *colour = tiled_text(image, "trans");
    if (*colour)
        json_object_set_new(owner, "transparentcolor", json_sprintf("#%s", colour + (*colour == '#')));
    json_decref(image);
}

static json_t *points_from(const char *text, int *nodes)
{
    json_t *numbers = numbers_from(text ? text : "");
    json_t *points = json_array();
    for (size_t at = 0; at + 1 < json_array_size(numbers) && ++*nodes <= TILED_NODE_LIMIT; at += 2)
        json_array_append_new(points, json_pack("{sO sO}", "x", json_array_get(numbers, at), "y",
                                                json_array_get(numbers, at + 1)));
    json_decref(numbers);
    return points;
}

static bool holds_cells(const Element *element)
{
    return xml_is(element->tag, "data") || xml_is(element->tag, "chunk");
}

// Those that JSON writes in a way of their own.
static bool open_special(XmlReader *reader, Element *parent, const char *tag, const char **attributes,
                         Element *element)
{
    bool in_object = xml_is(parent->tag, "object");
    if (holds_cells(parent) && xml_is(tag, "tile")) {
        const char *gid = attribute(attributes, "gid");
        text_buffer_add(&parent->text, gid ? gid : "0");
        text_buffer_add(&parent->text, ",");
        reader->elements--;
    } else if (xml_is(parent->tag, "layer") && xml_is(tag, "data")) {
        const char *encoding = attribute(attributes, "encoding");
        json_object_set_new(parent->json, "encoding", json_string(encoding ? encoding : "csv"));
        json_object_set_new(parent->json, "compression", json_string(attribute(attributes, "compression")));
        *element = (Element){"data", parent->json, .keeps_text = true};
    } else if (xml_is(parent->tag, "data") && xml_is(tag, "chunk")) {
        *element = (Element){"chunk", append(parent->json, "chunks", fields_from(attributes, true)),
                             .keeps_text = true};
    } else if (xml_is(tag, "image") && attribute(attributes, "source")) {
        read_image(parent->json, attributes);
    } else if (in_object && (xml_is(tag, "ellipse") || xml_is(tag, "point"))) {
        json_object_set_new(parent->json, tag, json_true());
    } else if (in_object && (xml_is(tag, "polygon") || xml_is(tag, "polyline"))) {
        json_object_set_new(parent->json, tag,
                            points_from(attribute(attributes, "points"), &reader->elements));
    } else {
        return false;
    }
    return true;
}

static void open_root(XmlReader *reader, const char *tag, const char **attributes, Element *element)
{
    static const char *const roots[] = {"map", "tileset", "template"};
    reader->root = fields_from(attributes, true);
    json_object_set_new(reader->root, "type", json_string(tag));
    for (int at = 0; at < COUNT_OF(roots); at++)
        if (xml_is(tag, roots[at]))
            *element = (Element){.tag = roots[at], .json = reader->root};
    if (xml_is(tag, "map")) {
        set_if_absent(reader->root, "tilesets", json_array());
        set_if_absent(reader->root, "layers", json_array());
    }
}

static void on_start(void *context, const char *tag, const char **attributes)
{
    XmlReader *reader = context;
    for (const char *json = attribute(attributes, UNKNOWN_FIELDS); json && *json; json++)
        reader->elements += *json == '{' || *json == '[';
    if (reader->depth == TILED_NESTING_LIMIT)
        error_set(&reader->error, TR("nests past the limit of %d deep"), TILED_NESTING_LIMIT);
    else if (reader->elements++ > TILED_NODE_LIMIT)
        error_set(&reader->error, TR("is past the limit of %d elements"), TILED_NODE_LIMIT);
    if (reader->error.text[0]) {
        XML_StopParser(reader->parser, XML_FALSE);
        return;
    }
    Element *element = &reader->open[reader->depth++];
    *element = (Element){.tag = ""};
    if (reader->depth == 1) {
        open_root(reader, tag, attributes, element);
        return;
    }
    Element *parent = element - 1;
    if (!parent->json || (!parent->unknown && (open_special(reader, parent, tag, attributes, element) ||
                                               open_by_rule(parent, tag, attributes, element))))
        return;
    json_t *kept = json_pack("{ss so}", "tag", tag, "attributes", fields_from(attributes, false));
    *element =
        (Element){"", append(parent->json, UNKNOWN_ELEMENTS, kept), .unknown = true, .keeps_text = true};
}

static void on_text(void *context, const char *text, int length)
{
    XmlReader *reader = context;
    if (reader->depth > 0 && reader->open[reader->depth - 1].keeps_text)
        text_buffer_add_bytes(&reader->open[reader->depth - 1].text, text, (size_t)length);
}

// Takes the members out of a class's "properties", and returns them as its value.
static json_t *close_class(json_t *property)
{
    json_t *values = json_object();
    json_t *types = json_object();
    size_t at;
    json_t *member;
    json_array_foreach (json_object_get(property, "properties"), at, member) {
        const char *name = tiled_text(member, "name");
        json_t *value = json_object_get(member, "value");
        json_t *type = json_copy(member);
        json_object_set(values, name, value);
        json_object_del(type, "name");
        json_object_del(type, "value");
        if (xml_is(tiled_text(type, "type"), type_of_value(value)))
            json_object_del(type, "type");
        if (json_object_size(type) > 0)
            json_object_set(types, name, type);
        json_decref(type);
    }
    json_object_del(property, "properties");
    if (json_object_size(types) > 0)
        json_object_set(property, MEMBER_TYPES, types);
    json_decref(types);
    return values;
}

static json_t *close_list(json_t *property)
{
    json_t *items = json_incref(json_object_get(property, "items"));
    json_object_del(property, "items");
    return items ? items : json_array();
}

static void close_property(json_t *property, const char *inner_text)
{
    const char *type = tiled_text(property, "type");
    const char *text = json_object_get(property, "value")
                           ? json_string_value(json_object_get(property, "value"))
                           : inner_text;
    if (!text)
        return;
    json_t *value;
    if (xml_is(type, "class")) {
        value = close_class(property);
    } else if (xml_is(type, "list")) {
        value = close_list(property);
    } else if (xml_is(type, "int") || xml_is(type, "float") || xml_is(type, "object")) {
        value = number_from(text, strlen(text));
    } else {
        value = xml_is(type, "bool") ? flag_from(text) : json_string(text);
    }
    json_object_set_new(property, "value", value);
}

static void on_end(void *context, const char *tag)
{
    (void)tag;
    XmlReader *reader = context;
    if (reader->error.text[0])
        return;
    Element *element = &reader->open[--reader->depth];
    const char *text = element->text.bytes ? element->text.bytes : "";
    if (element->text.failed) {
        error_set(&reader->error, TR("out of memory"));
        XML_StopParser(reader->parser, XML_FALSE);
    } else if (element->keeps_text) {
        if (holds_value(element->tag))
            close_property(element->json, text);
        else if (holds_cells(element))
            json_object_set_new(element->json, "data", json_string(text));
        else if (!element->unknown || text[strspn(text, " \t\r\n")])
            json_object_set_new(element->json, "text", json_string(text));
    }
    free(element->text.bytes);
}

// Only there can entities be declared, which could swell a small file or name another.
static void on_doctype(void *context, const char *name, const char *system, const char *public,
                       int has_declarations)
{
    (void)name, (void)system, (void)public;
    XmlReader *reader = context;
    if (!has_declarations)
        return;
    error_set(&reader->error, TR("a DOCTYPE with entities or other declarations is not allowed"));
    XML_StopParser(reader->parser, XML_FALSE);
}

json_t *tiled_read_xml(const char *name, const char *bytes, size_t size, Error *error)
{
    XmlReader reader = {.parser = XML_ParserCreate(NULL)};
    if (!reader.parser) {
        error_set(error, TR("%s: out of memory"), name);
        return NULL;
    }
    XML_SetUserData(reader.parser, &reader);
    XML_SetElementHandler(reader.parser, on_start, on_end);
    XML_SetCharacterDataHandler(reader.parser, on_text);
    XML_SetStartDoctypeDeclHandler(reader.parser, on_doctype);
    if (XML_Parse(reader.parser, bytes, (int)size, XML_TRUE) != XML_STATUS_OK) {
        error_set(error, "%s:%" PRIu64 ":%" PRIu64 ": %s", name, XML_GetCurrentLineNumber64(reader.parser),
                  XML_GetCurrentColumnNumber64(reader.parser) + 1,
                  reader.error.text[0] ? reader.error.text
                                       : XML_ErrorString(XML_GetErrorCode(reader.parser)));
        json_decref(reader.root);
        reader.root = NULL;
    }
    while (reader.depth > 0)
        free(reader.open[--reader.depth].text.bytes);
    XML_ParserFree(reader.parser);
    return reader.root;
}

// Writing.

typedef struct {
    TextBuffer *out;
    size_t width; // of the map
    int depth;
    bool unwritable;
} XmlWriter;

static void write_element(XmlWriter *writer, const char *tag, const json_t *object);

static void write_escaped(XmlWriter *writer, const char *text)
{
    static const char special[] = "&<>\"\n\r\t";
    static const char *const escapes[] = {"&amp;", "&lt;", "&gt;", "&quot;", "&#10;", "&#13;", "&#9;"};
    for (; *text; text++) {
        const char *found = strchr(special, *text);
        if (found)
            text_buffer_add(writer->out, escapes[found - special]);
        else
            text_buffer_add_bytes(writer->out, text, 1);
        // XML cannot hold U+FFFE, U+FFFF or most control characters, even escaped.
        bool no_character = strncmp(text, "\xEF\xBF\xBE", 3) == 0 || strncmp(text, "\xEF\xBF\xBF", 3) == 0;
        writer->unwritable |= no_character || (!found && (unsigned char)*text < ' ');
    }
}

static bool is_xml_name(const char *name)
{
    static const char allowed[] = "0123456789-.:_abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
    bool starts_well = *name && !strchr("0123456789-.:", *name);
    return starts_well && name[strspn(name, allowed)] == '\0';
}

static void write_text_attribute(XmlWriter *writer, const char *name, const char *text)
{
    text_buffer_add(writer->out, " ");
    text_buffer_add(writer->out, name);
    text_buffer_add(writer->out, "=\"");
    write_escaped(writer, text ? text : "");
    text_buffer_add(writer->out, "\"");
}

static void write_attribute(XmlWriter *writer, const char *name, const json_t *value)
{
    TextBuffer text = {0};
    if (json_is_string(value))
        text_buffer_add(&text, json_string_value(value));
    else if (value)
        tiled_write_value(&text, value);
    if (value)
        write_text_attribute(writer, name, text.bytes);
    writer->out->failed |= text.failed;
    free(text.bytes);
}

// A list of numbers, or of points.
static void write_list_attribute(XmlWriter *writer, const char *name, const json_t *list)
{
    TextBuffer text = {0};
    for (size_t at = 0; at < json_array_size(list); at++) {
        const json_t *entry = json_array_get(list, at);
        const json_t *x = json_object_get(entry, "x");
        const json_t *y = json_object_get(entry, "y");
        if (at > 0)
            text_buffer_add(&text, x && y ? " " : ",");
        tiled_write_value(&text, x && y ? x : entry);
        if (x && y) {
            text_buffer_add(&text, ",");
            tiled_write_value(&text, y);
        }
    }
    write_text_attribute(writer, name, text.bytes);
    writer->out->failed |= text.failed;
    free(text.bytes);
}

static void begin_line(XmlWriter *writer, const char *opening, const char *tag)
{
    text_buffer_add(writer->out, "\n");
    for (int depth = 0; depth < writer->depth; depth++)
        text_buffer_add(writer->out, " ");
    text_buffer_add(writer->out, opening);
    text_buffer_add(writer->out, tag);
}

// Returns where the children begin, for end_element.
static size_t begin_children(XmlWriter *writer)
{
    text_buffer_add(writer->out, ">");
    writer->depth++;
    return writer->out->size;
}

static void end_element(XmlWriter *writer, const char *tag, size_t children, bool on_own_line)
{
    writer->depth--;
    if (writer->out->size == children && !writer->out->failed) {
        writer->out->size--;
        text_buffer_add(writer->out, "/>");
        return;
    }
    if (on_own_line) {
        begin_line(writer, "</", tag);
    } else {
        text_buffer_add(writer->out, "</");
        text_buffer_add(writer->out, tag);
    }
    text_buffer_add(writer->out, ">");
}

// NOLINTNEXTLINE(misc-no-recursion): no deeper than a map may nest
static void write_unknown(XmlWriter *writer, const json_t *elements)
{
    for (size_t at = 0; at < json_array_size(elements); at++) {
        const json_t *element = json_array_get(elements, at);
        const char *tag = tiled_text(element, "tag");
        const char *name;
        json_t *value;
        writer->unwritable |= !is_xml_name(tag);
        begin_line(writer, "<", tag);
        json_object_foreach (json_object_get(element, "attributes"), name, value) {
            writer->unwritable |= !is_xml_name(name);
            write_attribute(writer, name, value);
        }
        size_t children = begin_children(writer);
        write_unknown(writer, json_object_get(element, UNKNOWN_ELEMENTS));
        write_escaped(writer, tiled_text(element, "text"));
        end_element(writer, tag, children, !*tiled_text(element, "text"));
    }
}

static json_t *members_as_properties(json_t *class, const json_t *types)
{
    json_t *properties = json_array();
    const char *name;
    json_t *value;
    json_object_foreach (class, name, value) {
        json_t *property = json_pack("{ss sO}", "name", name, "value", value);
        json_object_update_missing(property, json_object_get(types, name));
        json_array_append_new(properties, property);
    }
    return properties;
}

// Writes a property's or a list item's plain value. That of a class or a list becomes children in `rest`.
static void write_value(XmlWriter *writer, json_t *rest)
{
    json_t *value = json_object_get(rest, "value");
    writer->unwritable |= !value; // it would be read back as an empty one, which overrides the default
    if (!json_object_get(rest, "type") || json_is_object(value))
        json_object_set_new(rest, "type", json_string(type_of_value(value)));
    if (json_is_object(value)) {
        json_object_set_new(rest, "properties",
                            members_as_properties(value, json_object_get(rest, MEMBER_TYPES)));
        json_object_del(rest, MEMBER_TYPES);
    } else if (is_typed_list(value) && xml_is(tiled_text(rest, "type"), "list")) {
        json_object_set(rest, "items", value);
    } else if (json_is_array(value) || json_is_null(value)) {
        return;
    } else {
        write_attribute(writer, "value", value);
    }
    json_object_del(rest, "value");
}

static void write_cells(XmlWriter *writer, const json_t *block, size_t width)
{
    const json_t *cells = json_object_get(block, "data");
    if (json_is_string(cells))
        write_escaped(writer, json_string_value(cells));
    else
        tiled_write_cells(writer->out, cells, width);
}

// This and those that follow take what they write out of `rest`.
static void write_data(XmlWriter *writer, json_t *rest)
{
    static const char *const keys[] = {"data", "encoding", "compression", "chunks", "startx", "starty"};
    static const char *const chunk_keys[] = {"x", "y", "width", "height"};
    const json_t *chunks = json_object_get(rest, "data") ? NULL : json_object_get(rest, "chunks");
    begin_line(writer, "<", "data");
    write_text_attribute(writer, "encoding",
                         *tiled_text(rest, "encoding") ? tiled_text(rest, "encoding") : "csv");
    if (*tiled_text(rest, "compression"))
        write_text_attribute(writer, "compression", tiled_text(rest, "compression"));
    size_t children = begin_children(writer);
    if (!chunks)
        write_cells(writer, rest, writer->width);
    for (size_t at = 0; at < json_array_size(chunks); at++) {
        const json_t *chunk = json_array_get(chunks, at);
        begin_line(writer, "<", "chunk");
        for (int key = 0; key < COUNT_OF(chunk_keys); key++)
            write_attribute(writer, chunk_keys[key], json_object_get(chunk, chunk_keys[key]));
        size_t cells = begin_children(writer);
        write_cells(writer, chunk, (size_t)tiled_number(chunk, "width"));
        end_element(writer, "chunk", cells, false);
    }
    end_element(writer, "data", children, chunks != NULL);
    for (int key = 0; key < COUNT_OF(keys); key++)
        json_object_del(rest, keys[key]);
}

static void write_special_children(XmlWriter *writer, const char *tag, json_t *rest)
{
    if (json_is_string(json_object_get(rest, "image"))) {
        const char *colour = tiled_text(rest, "transparentcolor");
        begin_line(writer, "<", "image");
        write_attribute(writer, "source", json_object_get(rest, "image"));
        if (*colour)
            write_text_attribute(writer, "trans", colour + (*colour == '#'));
        write_attribute(writer, "width", json_object_get(rest, "imagewidth"));
        write_attribute(writer, "height", json_object_get(rest, "imageheight"));
        text_buffer_add(writer->out, "/>");
        static const char *const keys[] = {"image", "transparentcolor", "imagewidth", "imageheight"};
        for (int at = 0; at < COUNT_OF(keys); at++)
            json_object_del(rest, keys[at]);
    }
    if (xml_is(tag, "layer"))
        write_data(writer, rest);
    static const char *const shapes[] = {"ellipse", "point", "polygon", "polyline"};
    for (int at = 0; xml_is(tag, "object") && at < COUNT_OF(shapes); at++) {
        const json_t *shape = json_object_get(rest, shapes[at]);
        bool has_points = strncmp(shapes[at], "poly", strlen("poly")) == 0;
        if (has_points ? !json_is_array(shape) : !json_is_true(shape))
            continue;
        begin_line(writer, "<", shapes[at]);
        if (has_points)
            write_list_attribute(writer, "points", shape);
        text_buffer_add(writer->out, "/>");
        json_object_del(rest, shapes[at]);
    }
}

static const char *tag_of(const XmlRule *rule, const json_t *entry)
{
    for (const XmlRule *other = rule; rule->type && other < XML_RULES + COUNT_OF(XML_RULES); other++)
        if (xml_is(other->key, rule->key) && xml_is(other->type, tiled_text(entry, "type")))
            return other->tag;
    return rule->tag;
}

static bool type_is_in_tag(const char *tag)
{
    for (const XmlRule *rule = XML_RULES; rule < XML_RULES + COUNT_OF(XML_RULES); rule++)
        if (rule->type && xml_is(rule->tag, tag))
            return true;
    return xml_is(tag, "map");
}

// NOLINTNEXTLINE(misc-no-recursion): no deeper than a map may nest
static void write_children(XmlWriter *writer, const XmlRule *rule, json_t *rest)
{
    const json_t *member = json_object_get(rest, rule->key);
    if (rule->listed ? !json_is_array(member) : !json_is_object(member))
        return;
    size_t wrapped = 0;
    if (rule->wrapper) {
        begin_line(writer, "<", rule->wrapper);
        wrapped = begin_children(writer);
    }
    for (size_t at = 0; at < (rule->listed ? json_array_size(member) : 1); at++) {
        const json_t *entry = rule->listed ? json_array_get(member, at) : member;
        write_element(writer, tag_of(rule, entry), entry);
    }
    if (rule->wrapper)
        end_element(writer, rule->wrapper, wrapped, true);
    json_object_del(rest, rule->key);
}

static void write_attributes(XmlWriter *writer, json_t *rest)
{
    json_t *unknown = json_object();
    const char *name;
    json_t *value;
    json_object_foreach (rest, name, value) {
        bool plain = is_xml_name(name) && !xml_holds_flag(name) && !xml_holds_number(name) &&
                     !xml_is(name, UNKNOWN_FIELDS);
        if (json_is_boolean(value) && xml_holds_flag(name))
            write_text_attribute(writer, name, json_is_true(value) ? "1" : "0");
        else if (json_is_array(value) && xml_is(name, "wangid"))
            write_list_attribute(writer, name, value);
        else if (json_is_number(value) ? xml_holds_number(name) : json_is_string(value) && plain)
            write_attribute(writer, name, value);
        else
            json_object_set(unknown, name, value);
    }
    if (json_object_size(unknown) > 0)
        write_attribute(writer, UNKNOWN_FIELDS, unknown);
    json_decref(unknown);
}

// The children are written to a buffer first: what they leave of the object becomes its attributes.
// NOLINTNEXTLINE(misc-no-recursion): no deeper than a map may nest
static void write_element(XmlWriter *writer, const char *tag, const json_t *object)
{
    json_t *rest = json_copy((json_t *)object);
    begin_line(writer, "<", tag);
    if (holds_value(tag))
        write_value(writer, rest);
    if (type_is_in_tag(tag))
        json_object_del(rest, "type");

    TextBuffer buffered = {0};
    XmlWriter inner = {.out = &buffered, .width = writer->width, .depth = writer->depth + 1};
    bool is_text = xml_is(tag, "text");
    if (is_text) {
        write_escaped(&inner, tiled_text(rest, "text"));
        json_object_del(rest, "text");
    }
    write_special_children(&inner, tag, rest);
    // First, because Tiled needs an embedded image or old terrain types before the tiles that use them.
    if (json_is_array(json_object_get(rest, UNKNOWN_ELEMENTS))) {
        write_unknown(&inner, json_object_get(rest, UNKNOWN_ELEMENTS));
        json_object_del(rest, UNKNOWN_ELEMENTS);
    }
    for (const XmlRule *rule = XML_RULES; rule < XML_RULES + COUNT_OF(XML_RULES); rule++)
        if (!rule->parent || xml_is(rule->parent, tag))
            write_children(&inner, rule, rest);

    write_attributes(writer, rest);
    size_t children = begin_children(writer);
    text_buffer_add_bytes(writer->out, buffered.bytes ? buffered.bytes : "", buffered.size);
    end_element(writer, tag, children, !is_text);
    writer->unwritable |= inner.unwritable || inner.depth >= TILED_NESTING_LIMIT || !json_is_object(object);
    writer->out->failed |= buffered.failed;
    free(buffered.bytes);
    json_decref(rest);
}

bool tiled_write_xml(const json_t *map, TextBuffer *out, Error *error)
{
    XmlWriter writer = {.out = out, .width = (size_t)json_integer_value(json_object_get(map, "width"))};
    text_buffer_add(out, "<?xml version=\"1.0\" encoding=\"UTF-8\"?>");
    write_element(&writer, "map", map);
    text_buffer_add(out, "\n");
    return !writer.unwritable ||
           error_set(error,
                     TR("holds something that TMX cannot, such as a control character; save it as .tmj"));
}
