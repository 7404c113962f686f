typedef int meters;
typedef float2 point;
typedef struct { int count; float weight; char tag; } Sample;

kernel void affine(global int* data, int factor, int offset)
{
    size_t i = get_global_id(0);
    data[i] = data[i] * factor + offset;
}

kernel void scalars(global long* out, global float* real,
                    char c, uchar uc, short s, ushort us, int i, uint ui, long l, ulong ul, float f)
{
    out[0] = c; out[1] = uc; out[2] = s; out[3] = us; out[4] = i; out[5] = ui; out[6] = l; out[7] = ul;
    real[0] = f;
}

kernel void vectors(global float* out, char2 a, float3 b, int4 c, ushort8 d, uchar16 e)
{
    vstore2(convert_float2(a), 0, out);
    vstore3(b, 0, out + 2);
    vstore4(convert_float4(c), 0, out + 5);
    for (int i = 0; i < 8; i++) {
        out[9 + i] = ((ushort*)&d)[i];
    }
    for (int i = 0; i < 16; i++) {
        out[17 + i] = ((uchar*)&e)[i];
    }
}

// PoCL renames a parameter that is called like a built-in function, as distance is.
kernel void named_types(global float* out, meters distance, point at, Sample sample)
{
    out[0] = distance; out[1] = at.x; out[2] = at.y; out[3] = sample.count; out[4] = sample.weight; out[5] = sample.tag;
}

kernel void pointers(global float4* out, constant float* scale, global const half* restrict halves,
                     global const void* anything, global const meters* optional)
{
    out[0] = (float4)(scale[0], vload_half(1, halves), *(global const uchar*)anything, optional ? optional[0] : -1);
}

kernel void reverse_groups(global int* data, local int* scratch)
{
    size_t i = get_local_id(0);
    scratch[i] = data[get_global_id(0)];
    barrier(CLK_LOCAL_MEM_FENCE);
    data[get_global_id(0)] = scratch[get_local_size(0) - 1 - i];
}

#define PLACE(d) (get_global_id(d) - get_global_offset(d))
#define ANSWERS(d) (int8)(get_work_dim(), get_global_size(d), get_global_id(d), get_global_offset(d), \
                          get_local_size(d), get_local_id(d), get_num_groups(d), get_group_id(d))

// Each work-item writes eight answers for each of X, Y and Z.
kernel void work_item(global int8* out)
{
    size_t item = (PLACE(2) * get_global_size(1) + PLACE(1)) * get_global_size(0) + PLACE(0);
    out[3 * item] = ANSWERS(0);
    out[3 * item + 1] = ANSWERS(1);
    out[3 * item + 2] = ANSWERS(2);
}

__attribute__((reqd_work_group_size(4, 2, 1)))
kernel void fixed_group(global int* out)
{
    out[0] = get_local_size(0) * 10 + get_local_size(1);
}

// Follows a list of {next, value} nodes through the pointers that link_nodes stored.
kernel void link_nodes(global ulong* node, global ulong* next, ulong value)
{
    node[0] = (ulong)next;
    node[1] = value;
}

kernel void sum_nodes(global ulong* node, global ulong* sum)
{
    for (*sum = 0; node; node = (global ulong*)node[0]) {
        *sum += node[1];
    }
}
