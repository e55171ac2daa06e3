// TMX, TSX and TX files, read straight into the shape of Tiled's JSON.
#include "content/tiled/xml.h"

#include "base/translation.h"

#include <expat.h>
#include <stdlib.h>
#include <string.h>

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
    Error fault;
} XmlReader;

// What is no number stays text, for whoever needs a number to refuse by name.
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
        else if (typed && xml_is(name, "wangid"))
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

// XML leaves out what is usual, but Tiled's JSON reader would take that for 0 or false.
static void fill_in_usual(const XmlRule *rule, json_t *object)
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
    if (xml_is(rule->tag, "property"))
        set_if_absent(object, "type", json_string("string"));
}

static bool open_by_rule(const Element *parent, const char *tag, const char **attributes, Element *element)
{
    for (const XmlRule *rule = XML_RULES; rule < XML_RULES + XML_RULE_COUNT; rule++) {
        if (!xml_is(rule->tag, tag) && !xml_is(rule->wrapper, tag))
            continue;
        if (rule->parent && !xml_is(rule->parent, parent->tag))
            continue;
        if (!xml_is(rule->tag, tag)) {
            *element = (Element){.tag = parent->tag, .json = parent->json};
            return true;
        }
        json_t *object = fields_from(attributes, true);
        fill_in_usual(rule, object);
        if (rule->listed)
            object = append(parent->json, rule->key, object);
        else if (json_object_set_new(parent->json, rule->key, object) != 0)
            object = NULL;
        *element = (Element){rule->tag, object, .keeps_text = xml_is(tag, "property") || xml_is(tag, "text")};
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
        buffer_add_text(&parent->text, gid ? gid : "0");
        buffer_add_text(&parent->text, ",");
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
        error_set(&reader->fault, TR("nests past the limit of %d deep"), TILED_NESTING_LIMIT);
    else if (reader->elements++ > TILED_NODE_LIMIT)
        error_set(&reader->fault, TR("is past the limit of %d elements"), TILED_NODE_LIMIT);
    if (reader->fault.text[0]) {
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
        buffer_add(&reader->open[reader->depth - 1].text, text, (size_t)length);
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
        value = json_object();
        size_t at;
        json_t *member;
        json_array_foreach (json_object_get(property, "properties"), at, member)
            json_object_set(value, tiled_text(member, "name"), json_object_get(member, "value"));
        json_object_del(property, "properties");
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
    if (reader->fault.text[0])
        return;
    Element *element = &reader->open[--reader->depth];
    const char *text = element->text.bytes ? element->text.bytes : "";
    if (element->text.failed) {
        error_set(&reader->fault, TR("out of memory"));
        XML_StopParser(reader->parser, XML_FALSE);
    } else if (element->keeps_text) {
        if (xml_is(element->tag, "property"))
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
    error_set(&reader->fault, TR("a DOCTYPE with entities or other declarations is not allowed"));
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
        error_set(error, "%s:%lu:%lu: %s", name, XML_GetCurrentLineNumber(reader.parser),
                  XML_GetCurrentColumnNumber(reader.parser) + 1,
                  reader.fault.text[0] ? reader.fault.text
                                       : XML_ErrorString(XML_GetErrorCode(reader.parser)));
        json_decref(reader.root);
        reader.root = NULL;
    }
    while (reader.depth > 0)
        free(reader.open[--reader.depth].text.bytes);
    XML_ParserFree(reader.parser);
    return reader.root;
}
