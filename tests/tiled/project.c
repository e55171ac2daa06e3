// Writes the Tiled project, its object types and its tileset from the catalogue.
#include "base/paths.h"
#include "content/catalogue.h"
#include "content/content.h"
#include "content/stage_document.h"
#include "sim/machinery.h"

#include <stdio.h>
#include <string.h>

static const char *const COLOURS[GROUP_COUNT] = {"#2f6f8f", "#c0392b", "#d9a21b", "#6b4a2b", "#5f8f4f"};

static bool is_enum(const Property *property)
{
    return property->kind == VALUE_CHOICE ||
           (property->kind == VALUE_ASSET && property->asset != ASSET_SCENE) ||
           (property->kind == VALUE_FLAG && property->derived);
}

static json_t *enum_values(const Property *property)
{
    json_t *values = property->kind == VALUE_ASSET  ? catalogue_assets(property->asset)
                     : property->kind == VALUE_FLAG ? json_pack("[ss]", "false", "true")
                                                    : json_array();
    for (int32_t at = 0; at < property->choice_count; at++)
        json_array_append_new(values, json_string(property->choices[at]));
    if (property->derived)
        json_array_insert_new(values, 0, json_string(PROPERTY_AUTO));
    return values;
}

// Two machines may have settings of one name, so a setting's enum is named after its machine too.
static Path enum_name(PropertyId id)
{
    const char *name = property_info(id)->name;
    if (id < PROPERTY_FIRST_SETTING || id >= PROPERTY_FIRST_OF_MAP)
        return path_format("%s", name);
    return path_format(
        "%s.%s", machine_of((int32_t)(id - PROPERTY_FIRST_SETTING) / THING_SETTING_CAP)->object.name, name);
}

static const char *enum_default(const Property *property)
{
    if (property->derived)
        return PROPERTY_AUTO;
    return property->default_text ? property->default_text : property->choices[property->default_number];
}

static bool write_project(const char *folder, Error *error)
{
    json_t *enums = json_array();
    for (PropertyId id = 0; id < PROPERTY_COUNT; id++)
        if (is_enum(property_info(id)) && id != PROPERTY_SET) // a room's has the same name and values
            json_array_append_new(
                enums, json_pack("{si ss ss ss so sb}", "id", (int)json_array_size(enums) + 1, "name",
                                 enum_name(id).text, "type", "enum", "storageType", "string", "values",
                                 enum_values(property_info(id)), "valuesAsFlags", false));
    json_t *project = json_pack("{ss s[] ss s[s] ss so}", "automappingRulesFile", "", "commands",
                                "extensionsPath", "extensions", "folders", ".", "objectTypesFile",
                                "object-types.xml", "propertyTypes", enums);
    bool saved = document_save(path_format("%s/paper-matinee.tiled-project", folder).text, project, error);
    json_decref(project);
    return saved;
}

static void print_property(FILE *file, PropertyId id)
{
    const Property *property = property_info(id);
    fprintf(file, "  <property name=\"%s\" ", property->name);
    if (is_enum(property))
        fprintf(file, "type=\"string\" propertytype=\"%s\" default=\"%s\"/>\n", enum_name(id).text,
                enum_default(property));
    else if (property->kind == VALUE_FLAG)
        fprintf(file, "type=\"bool\" default=\"%s\"/>\n", property->default_number ? "true" : "false");
    else if (property->default_text)
        fprintf(file, "type=\"string\" default=\"%s\"/>\n", property->default_text);
    else
        fprintf(file, "type=\"%s\" default=\"%d\"/>\n", property_tiled_type(property),
                property->derived ? -1 : property->default_number);
}

static void print_object_types(FILE *file, const Cast *cast)
{
    Catalogue catalogue;
    catalogue_fill(&catalogue, cast);
    fputs("<objecttypes>\n", file);
    for (const ObjectType *type = catalogue.types; type < catalogue.types + catalogue.count; type++) {
        fprintf(file, " <objecttype name=\"%s\" color=\"%s\">\n", type->name, COLOURS[type->group]);
        for (int32_t at = 0; at < type->property_count; at++)
            print_property(file, type->properties[at]);
        fputs(" </objecttype>\n", file);
    }
    fputs("</objecttypes>\n", file);
}

static void print_tileset(FILE *file, const Cast *cast)
{
    (void)cast;
    enum { PAINTED = TILE_KIND_COUNT - TILE_SOLID };
    fprintf(file,
            "<tileset version=\"1.8\" name=\"stage\" tilewidth=\"%d\" tileheight=\"%d\" tilecount=\"%d\" "
            "columns=\"%d\">\n",
            TILE_PIXELS, TILE_PIXELS, PAINTED, PAINTED);
    fprintf(file, " <image source=\"tiles.png\" width=\"%d\" height=\"%d\"/>\n", PAINTED * TILE_PIXELS,
            TILE_PIXELS);
    for (int kind = TILE_SOLID; kind < TILE_KIND_COUNT; kind++)
        fprintf(file, " <tile id=\"%d\" type=\"%s\"/>\n", kind - TILE_SOLID, TILE_TYPES[kind].name);
    fputs("</tileset>\n", file);
}

static bool write_xml(const char *folder, const char *name, void (*print)(FILE *, const Cast *),
                      const Cast *cast, Error *error)
{
    Path path = path_format("%s/%s", folder, name);
    FILE *file = fopen(path.text, "w");
    if (file) {
        fputs("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n", file);
        print(file, cast);
    }
    return (file && fclose(file) == 0) || error_set(error, "%s: cannot be written", path.text);
}

int main(int count, char **arguments)
{
    if (count != 2) {
        fputs("usage: tiled-project FOLDER\n", stderr);
        return 2;
    }
    Error error;
    Content *content = content_load(&error);
    bool good = content && write_project(arguments[1], &error) &&
                write_xml(arguments[1], "object-types.xml", print_object_types, &content->cast, &error) &&
                write_xml(arguments[1], "stage.tsx", print_tileset, &content->cast, &error);
    if (!good)
        fprintf(stderr, "tiled-project: %s\n", error.text);
    content_destroy(content);
    return good ? 0 : 1;
}
