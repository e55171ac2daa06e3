#include "audio/parts.h"

#include "base/json_document.h"
#include "base/paths.h"

static void read_tone(const Fields *fields, Tone *tone)
{
    char name[64];
    fields_name(fields, "name", name, sizeof name);
    tone->pan = (float)fields_number(fields, "pan", -1, 1);
    tone->rings = fields_flag_or(fields, "rings", false);
    if (fields_ok(fields))
        sample_load(&tone->sound, path_format("sound/pit/%s.wav", name).text, fields->error);
}

static void read_passage(const Fields *fields, int tone_count, Passage *passage)
{
    passage->beats = fields_int(fields, "beats", BEATS_PER_BAR, 4096);
    json_t *notes = fields_array(fields, "notes");
    if (json_array_size(notes) > PASSAGE_NOTE_CAP)
        fields_refuse(fields, "notes", "has more than %d", PASSAGE_NOTE_CAP);
    for (size_t i = 0; fields_ok(fields) && i < json_array_size(notes); i++) {
        Fields note = fields_of(json_array_get(notes, i), fields->error, "%s.notes[%zu]", fields->place, i);
        passage->notes[passage->count++] = (PassageNote){
            .start = (float)fields_number(&note, "start", 0, passage->beats),
            .length = (float)fields_number(&note, "length", 0, passage->beats),
            .tone = fields_int(&note, "tone", 0, tone_count - 1),
            .gain = (float)fields_number(&note, "gain", 0, 1),
        };
    }
}

bool parts_load(Parts *parts, Error *error)
{
    static const char *const NAMES[SECTION_COUNT] = {NULL, "andante", "count-in", "presto", "fermata"};
    Path path = path_shipped("sound/pit/parts.json");
    json_t *root = document_load(path.text, error);
    if (!root)
        return false;
    Fields top = fields_of(root, error, "%s", path.text);
    fields_version(&top, 1);
    json_t *tones = fields_array(&top, "tones");
    if (json_array_size(tones) > TONE_CAP)
        fields_refuse(&top, "tones", "has more than %d", TONE_CAP);
    for (size_t i = 0; fields_ok(&top) && i < json_array_size(tones); i++) {
        Fields tone = fields_of(json_array_get(tones, i), error, "%s: tones[%zu]", path.text, i);
        read_tone(&tone, &parts->tones[parts->tone_count++]);
    }
    for (int movement = SECTION_ANDANTE; movement < SECTION_COUNT; movement++) {
        Fields passage = fields_child(&top, NAMES[movement]);
        read_passage(&passage, parts->tone_count, &parts->movements[movement]);
    }
    json_decref(root);
    return fields_ok(&top);
}

void parts_destroy(Parts *parts)
{
    for (int i = 0; i < parts->tone_count; i++)
        sample_free(&parts->tones[i].sound);
}
