// The kernels that every peer runs.

// Nearly empty, so that the time is that of the calls around it. The totals prove that each launch ran with its value.
kernel void add(global float *scratch, global float *totals, float value)
{
    size_t i = get_global_id(0);
    scratch[i] = value;
    totals[i] += scratch[i];
}

uint pattern(size_t index, uint seed)
{
    return (uint)index * 2654435761u + seed;
}

kernel void write_pattern(global uint *words, uint seed)
{
    words[get_global_id(0)] = pattern(get_global_id(0), seed);
}

// Leaves 1 in totals[0] if any word differs.
kernel void find_error(global const uint *words, global float *totals, uint seed)
{
    if (words[get_global_id(0)] != pattern(get_global_id(0), seed))
        totals[0] = 1;
}
