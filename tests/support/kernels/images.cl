kernel void sample_at(read_only image2d_t image, sampler_t sampler, float2 at, global float4* out)
{
    out[0] = read_imagef(image, sampler, at);
}

kernel void invert(read_only image2d_t source, write_only image2d_t target)
{
    int2 at = (int2)(get_global_id(0), get_global_id(1));
    float4 pixel = read_imagef(source, at);
    write_imagef(target, at, (float4)(1.0f - pixel.xyz, pixel.w));
}

kernel void last_pixels(image1d_t line, image1d_buffer_t over_buffer, image1d_array_t lines, image2d_t plane,
                        image2d_array_t planes, image3d_t volume, global uint* out)
{
    out[0] = read_imageui(line, 3).x;
    out[1] = read_imageui(over_buffer, 3).x;
    out[2] = read_imageui(lines, (int2)(3, 2)).x;
    out[3] = read_imageui(plane, (int2)(3, 2)).x;
    out[4] = read_imageui(planes, (int4)(3, 2, 1, 0)).x;
    out[5] = read_imageui(volume, (int4)(3, 2, 1, 0)).x;
}
