/* Unicorn calls this at the start of each basic block, millions of times a second, which is why it is not
 * TypeScript. It charges the block's cycles from Arm's published timings, and stops at a deadline. */
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* Declared here so that the library's headers need not be installed. */
int uc_emu_stop(void *engine);
int uc_mem_read(void *engine, uint64_t address, void *bytes, size_t size);

#define HALFWORDS (0x80000 / 2)
#define RETURN_ADDRESS 0x0FFF0000 /* see cpu.ts */
#define MAX_BLOCK_HALFWORDS 1024

/* A cache entry holds the block's size in its top half, and below that these flags and the cycles. */
#define SLEEPS 0x8000
#define WATCHED 0x4000
#define CYCLES 0x3FFF

/* Shared with clock.ts. Doubles hold whole numbers exactly and need no conversion there. */
typedef struct {
    double now, deadline, fell_asleep, block, is_cortex_m0, postponed_at;
    double profile[HALFWORDS];
    uint32_t cache[HALFWORDS];
    void (*on_watched)(uint32_t address);
} Clock;

static uint32_t instruction_cycles(uint16_t code, bool is_cortex_m0) {
    if (code >= 0xE800) return is_cortex_m0 || (code & 0xFE00) == 0xF800 ? 2 : 1; /* 32 bits wide */
    if ((code & 0xF600) == 0xB400) return 1 + __builtin_popcount(code & 0x1FF);   /* push, pop */
    if ((code & 0xF000) == 0xC000) return 1 + __builtin_popcount(code & 0xFF);    /* ldm, stm */
    return code >= 0x4800 && code < 0xA000 ? 2 : 1;                               /* load, store */
}

__attribute__((noinline)) static uint32_t measure(void *engine, uint32_t address, uint32_t size, bool is_cortex_m0) {
    uint16_t code[MAX_BLOCK_HALFWORDS];
    uint32_t count = size / 2 < MAX_BLOCK_HALFWORDS ? size / 2 : MAX_BLOCK_HALFWORDS;
    uint32_t result = is_cortex_m0 ? 2 : 1; /* the pipeline refills after the closing branch */
    uc_mem_read(engine, address, code, count * 2);
    for (uint32_t i = 0; i < count; i += code[i] >= 0xE800 ? 2 : 1) {
        if (code[i] == 0xBF20 || code[i] == 0xBF30) result |= SLEEPS; /* wfe, wfi */
        else result += instruction_cycles(code[i], is_cortex_m0);
    }
    return result;
}

/* Unicorn also ends a block at each 1 KB page. The next may start inside an IT block, whose state a stop would
 * lose, so the stop waits for one more block. A loop that starts there is stopped on its second turn. */
static bool may_stop(Clock *clock, uint32_t address) {
    bool may = ((address + 2) & 0x3FF) > 4 || clock->postponed_at == address;
    clock->postponed_at = may ? 0 : address;
    return may;
}

void on_block(void *engine, uint64_t address, uint32_t size, Clock *clock) {
    if (address == RETURN_ADDRESS || (clock->now >= clock->deadline && may_stop(clock, address))) {
        uc_emu_stop(engine);
        return;
    }
    uint64_t index = address / 2;
    if (index >= HALFWORDS) { /* code in RAM can change, so it is not cached */
        clock->now += measure(engine, address, size, clock->is_cortex_m0) & CYCLES;
        return;
    }
    uint32_t entry = clock->cache[index];
    if (entry >> 16 != size) {
        entry = size << 16 | (entry & WATCHED) | measure(engine, address, size, clock->is_cortex_m0);
        clock->cache[index] = entry;
    }
    if (entry & WATCHED) clock->on_watched(address);
    if (entry & SLEEPS) {
        clock->fell_asleep = 1;
        clock->deadline = 0;
    }
    clock->block = index;
    clock->now += entry & CYCLES;
    clock->profile[index] += entry & CYCLES;
}
