#include "sound_generator/midi_file.h"

#include "base/files.h"

#include <math.h>
#include <stdint.h>
#include <stdlib.h>

enum {
    FILE_TAG = 0x4D546864,  // "MThd"
    TRACK_TAG = 0x4D54726B, // "MTrk"
    NOTE_OFF = 0x80,
    NOTE_ON = 0x90,
    PROGRAM = 0xC0,
    PRESSURE = 0xD0,
    META = 0xFF,
    META_END = 0x2F,
    META_TEMPO = 0x51,
};

typedef struct {
    Blob file;
    size_t at;
    const char *fault; // sticks
} Cursor;

static uint32_t read_bytes(Cursor *in, int bytes)
{
    uint32_t value = 0;
    for (int i = 0; i < bytes && !in->fault; i++) {
        if (in->at >= in->file.size)
            in->fault = "it ends too soon";
        else
            value = value << 8 | (uint8_t)in->file.bytes[in->at++];
    }
    return value;
}

static uint32_t read_varint(Cursor *in)
{
    uint32_t value = 0;
    for (uint32_t byte = 0x80; byte & 0x80;) {
        byte = read_bytes(in, 1);
        value = value << 7 | (byte & 0x7F);
    }
    return value;
}

static void read_note(Cursor *in, MidiFile *midi, int voice, bool on, double now)
{
    int key = (int)read_bytes(in, 1) & 0x7F;
    int velocity = (int)read_bytes(in, 1) & 0x7F;
    if (on && velocity > 0) {
        if (midi->count == MIDI_NOTE_LIMIT)
            in->fault = "it has too many notes";
        else
            midi->notes[midi->count++] = (Note){voice, key, velocity, now, now};
        return;
    }
    for (int i = midi->count - 1; i >= 0; i--) {
        if (midi->notes[i].key == key) {
            midi->notes[i].end = now;
            return;
        }
    }
}

static void read_track(Cursor *in, MidiFile *midi, int voice, double ticks_per_beat)
{
    if (read_bytes(in, 4) != TRACK_TAG)
        in->fault = "a track is missing";
    read_bytes(in, 4);
    for (double now = 0; !in->fault;) {
        now += read_varint(in) / ticks_per_beat;
        uint32_t status = read_bytes(in, 1);
        uint32_t command = status & 0xF0;
        if (status == META) {
            uint32_t kind = read_bytes(in, 1);
            uint32_t size = read_varint(in);
            if (kind == META_TEMPO)
                midi->beat_seconds = read_bytes(in, 3) / 1e6;
            else
                in->at += size;
            if (kind == META_END) {
                // abc2midi ends each track a little late.
                midi->length = fmax(midi->length, round(now * 2) / 2);
                return;
            }
        } else if (command == NOTE_ON || command == NOTE_OFF) {
            read_note(in, midi, voice, command == NOTE_ON, now);
        } else {
            read_bytes(in, command == PROGRAM || command == PRESSURE ? 1 : 2);
        }
    }
}

static int by_start(const void *left, const void *right)
{
    const Note *a = left;
    const Note *b = right;
    if (a->start != b->start)
        return a->start < b->start ? -1 : 1;
    return a->voice != b->voice ? a->voice - b->voice : a->key - b->key;
}

bool midi_file_load(const char *path, MidiFile *midi, Error *error)
{
    Cursor in = {0};
    if (!file_read(path, 1 << 20, &in.file, error))
        return false;
    *midi = (MidiFile){.beat_seconds = 0.5};
    if (read_bytes(&in, 4) != FILE_TAG)
        in.fault = "it is not a MIDI file";
    read_bytes(&in, 6);
    int tracks = (int)read_bytes(&in, 2);
    double ticks_per_beat = fmax(1, read_bytes(&in, 2));
    for (int track = 0; track < tracks && !in.fault; track++)
        read_track(&in, midi, track - 1, ticks_per_beat);
    blob_free(&in.file);
    if (in.fault || midi->count == 0)
        return error_set(error, "%s: %s", path, in.fault ? in.fault : "it has no notes");
    qsort(midi->notes, (size_t)midi->count, sizeof(Note), by_start);
    return true;
}
