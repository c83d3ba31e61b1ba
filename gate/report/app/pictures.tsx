import { createContext, useContext, type ComponentProps, type ReactNode } from "react";
import { cropAround, FILES, type Image, type Region } from "../model.ts";

/** The pictures that are inlined in the page. Any other is loaded from a folder beside it. */
export const PictureAddresses = createContext<Record<string, string>>({});

const useAddress = ({ src }: Image): string =>
  useContext(PictureAddresses)[src] ?? `${FILES}/${src}`;

export function Picture({
  image,
  alt,
  ...rest
}: { image: Image; alt: string } & ComponentProps<"img">): ReactNode {
  return (
    <img alt={alt} src={useAddress(image)} width={image.width} height={image.height} {...rest} />
  );
}

interface CropProps {
  label: string;
  image: Image;
  focus: Region | undefined;
}

const MARK_GAP = 4;

/** The part of a picture around a change, at its own size where there is room. */
export function Crop({ label, image, focus }: CropProps): ReactNode {
  const { x, y, width, height } = cropAround(focus, image);
  return (
    <figure className="crop" style={{ maxWidth: width + 2 }}>
      <figcaption>{label}</figcaption>
      <svg aria-hidden="true" viewBox={`${x} ${y} ${width} ${height}`}>
        <image href={useAddress(image)} width={image.width} height={image.height} />
        {focus && (
          <rect
            x={focus.x - MARK_GAP}
            y={focus.y - MARK_GAP}
            width={focus.width + 2 * MARK_GAP}
            height={focus.height + 2 * MARK_GAP}
            rx={MARK_GAP}
          />
        )}
      </svg>
    </figure>
  );
}
