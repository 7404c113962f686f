// The kernels that the tests of the classic API share, so that the driver compiles them once.

kernel void saxpy(const global float *x, global float *y, const float a)
{
    size_t i = get_global_id(0);
    y[i] += a * x[i];
}

kernel void scalars(global long *out, char c, uchar uc, short s, ushort us, int i, uint ui, long l, ulong ul, float f)
{
    out[0] = c;
    out[1] = uc;
    out[2] = s;
    out[3] = us;
    out[4] = i;
    out[5] = ui;
    out[6] = l;
    out[7] = ul;
    out[8] = f * 4;
}

kernel void group_sums(constant int *in, global int *out, local int *scratch)
{
    scratch[get_local_id(0)] = in[get_global_id(0)];
    barrier(CLK_LOCAL_MEM_FENCE);
    if (get_local_id(0) == 0) {
        int sum = 0;
        for (size_t i = 0; i < get_local_size(0); i++) {
            sum += scratch[i];
        }
        out[get_group_id(0)] = sum;
    }
}

// Stores each work-item's global id as the decimal digits z, y, x.
kernel void coordinates(global int *out)
{
    size_t x = get_global_id(0), y = get_global_id(1), z = get_global_id(2);
    size_t row = (z - get_global_offset(2)) * get_global_size(1) + y - get_global_offset(1);
    out[row * get_global_size(0) + x - get_global_offset(0)] = 100 * z + 10 * y + x;
}

kernel __attribute__((reqd_work_group_size(1, 1, 1))) void value_or_default(global int *out, const global int *optional)
{
    *out = optional ? *optional : -1;
}
