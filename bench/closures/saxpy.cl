kernel void saxpy(float a, global const float *restrict x, global float *restrict y)
{
    const int i = get_global_id(0);
    y[i] += a * x[i];
}
