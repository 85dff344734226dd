import type { ComponentProps } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';

type Props = Omit<ComponentProps<'canvas'>, 'role'> & {
  readonly label: string;
  /** In CSS pixels, on a blank canvas that does not smooth images. */
  readonly paint: (context: CanvasRenderingContext2D, width: number, height: number) => void;
  /** It is painted again when one of these changes. Without them, at each render. */
  readonly shows?: readonly unknown[];
};

/** A canvas with as many pixels as its place on the screen. */
export function Canvas({ label, paint, shows, ...rest }: Props) {
  const ref = useRef<HTMLCanvasElement>(null);
  const [resizes, setResizes] = useState(0);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(() => setResizes((count) => count + 1));
    observer.observe(ref.current!);
    return () => observer.disconnect();
  }, []);
  useLayoutEffect(
    () => {
      const canvas = ref.current!;
      const { clientWidth, clientHeight } = canvas;
      [canvas.width, canvas.height] = [
        Math.round(clientWidth * devicePixelRatio),
        Math.round(clientHeight * devicePixelRatio),
      ];
      const context = canvas.getContext('2d')!;
      context.scale(devicePixelRatio, devicePixelRatio);
      context.imageSmoothingEnabled = false;
      if (clientWidth > 0 && clientHeight > 0) paint(context, clientWidth, clientHeight);
    },
    shows && [...shows, resizes],
  );
  return <canvas ref={ref} role="img" aria-label={label} {...rest} />;
}
