// A program of a small library's size, for the row second-build. Only add is launched, as in kernels.cl.

kernel void add(global float *scratch, global float *totals, float value)
{
    size_t i = get_global_id(0);
    scratch[i] = value;
    totals[i] += scratch[i];
}

kernel void scale(global const float *x, global float *y, float a)
{
    size_t i = get_global_id(0);
    y[i] = a * x[i];
}

kernel void axpy(global const float *x, global float *y, float a)
{
    size_t i = get_global_id(0);
    y[i] = a * x[i] + y[i];
}

kernel void multiply(global const float *x, global float *y, float a)
{
    size_t i = get_global_id(0);
    y[i] = a * x[i] * y[i];
}

kernel void leaky_relu(global const float *x, global float *y, float a)
{
    size_t i = get_global_id(0);
    y[i] = x[i] > 0 ? x[i] : a * x[i];
}

kernel void sigmoid(global const float *x, global float *y, float a)
{
    size_t i = get_global_id(0);
    y[i] = 1 / (1 + exp(-a * x[i]));
}

kernel void power(global const float *x, global float *y, float a)
{
    size_t i = get_global_id(0);
    y[i] = pow(x[i], a);
}

kernel void clip(global const float *x, global float *y, float a)
{
    size_t i = get_global_id(0);
    y[i] = clamp(x[i], -a, a);
}

kernel void blend(global const float *x, global float *y, float a)
{
    size_t i = get_global_id(0);
    y[i] = mix(x[i], y[i], a);
}

kernel void magnitude(global const float *x, global float *y, float a)
{
    size_t i = get_global_id(0);
    y[i] = a * hypot(x[i], y[i]);
}
